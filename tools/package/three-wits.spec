# PyInstaller's recipe. `python -m tools.package` runs it, with the icon and the version in the work folder.
import json
import sys
from pathlib import Path

root, work = Path(SPECPATH).parents[1], Path(DISTPATH).parent
version = (work / "version.txt").read_text()
name = "three-wits" if sys.platform == "linux" else "Three Wits"

# Commands and scenes are imported by name, which PyInstaller cannot follow.
sources = sorted(path.relative_to(root) for path in (root / "game").rglob("*.py"))
modules = [".".join(path.with_suffix("").parts).removesuffix(".__init__") for path in sources]
# The phones' page and any other files that lie among the modules.
beside = [
    (str(path), str(path.parent.relative_to(root)))
    for path in (root / "game").rglob("*")
    if path.is_file() and path.suffix not in (".py", ".pyc")
]

found = Analysis(
    [str(root / "tools/package/start.py")],
    pathex=[str(root)],
    hiddenimports=modules,
    datas=[(str(root / "assets"), "assets"), (str(root / "levels"), "levels"), *beside],
    excludes=["tkinter", "readline", "curses", "setuptools", "pkg_resources", "pydoc", "unittest", "pip"],
)
# Every system has these, and its graphics drivers may need newer ones than ours.
of_the_system = ("libstdc++.", "libgcc_s.", "api-ms-win-")
binaries = [entry for entry in found.binaries if not Path(entry[0]).name.startswith(of_the_system)]
datas = [entry for entry in found.datas if not entry[0].endswith(("freesansbold.ttf", ".po", ".pot"))]
(work / "bundled.json").write_text(
    json.dumps([source for _name, source, kind in (*found.pure, *binaries) if kind != "SYMLINK" and source != "-"])
)

details = None
if sys.platform == "win32":
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, version.split(".")), 0)
    texts = {"ProductName": name, "FileDescription": name, "ProductVersion": version, "FileVersion": version}
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in texts.items()])
    details = info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers),
        [info.StringFileInfo([table]), info.VarFileInfo([info.VarStruct("Translation", [0x409, 1200])])],
    )

program = EXE(
    PYZ(found.pure),
    found.scripts,
    exclude_binaries=True,
    name=name,
    console=sys.platform == "linux",
    icon=str(work / "icon.ico") if sys.platform == "win32" else None,
    version=details,
)
folder = COLLECT(program, binaries, datas, name=name)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{name}.app",
        icon=str(work / "icon.icns"),
        bundle_identifier="game.three-wits",
        version=version,
        info_plist={
            "NSHighResolutionCapable": True,
            "CFBundleLocalizations": ["en", "fi", "tr", "ja"],
            "NSLocalNetworkUsageDescription": "Phones on this network can join a party.",
        },
    )
