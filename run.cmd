@echo off
rem "run [ARGS]" plays, and "run test [pytest arguments]" tests. It sets up .venv when that is needed.
setlocal
set "root=%~dp0"
set "python=%root%.venv\Scripts\python.exe"
set "list=requirements.txt"
if "%~1"=="test" set "list=requirements-dev.txt"

rem The stamp is a copy of the lists that were installed, so a changed list installs again.
set "stamp=%root%.venv\%list%.stamp"
set "lists=import os, pathlib; root, name, stamp = (pathlib.Path(os.environ[key]) for key in ('root', 'list', 'stamp')); wanted = (root / 'requirements.txt').read_bytes() + (root / name).read_bytes()"
if not exist "%python%" goto make_venv
if not exist "%stamp%" goto check_pip
"%python%" -c "%lists%; raise SystemExit(stamp.read_bytes() != wanted)"
if not errorlevel 1 goto ready
:check_pip
rem "pip --version" prints its folder, and fails if the code page lacks a letter of that name.
"%python%" -c "import pip" >nul 2>nul
if not errorlevel 1 goto install

:make_venv
set "check=import sys; sys.exit(sys.version_info < (3, 11))"
set "system_python=python"
call python -c "%check%" >nul 2>nul
if not errorlevel 1 goto found
set "system_python=py -3"
call py -3 -c "%check%" >nul 2>nul
if not errorlevel 1 goto found
echo three-wits: Python 3.11 or newer is needed, and none was found. Get it from python.org. 1>&2
exit /b 1
:found
echo Making .venv 1>&2
call %system_python% -m venv --clear "%root%.venv" 1>&2
if not errorlevel 1 goto install
echo three-wits: Python could not make .venv. 1>&2
exit /b 1

:install
echo Installing %list% 1>&2
"%python%" -m pip install --quiet --disable-pip-version-check -r "%root%%list%" 1>&2
if not errorlevel 1 goto installed
echo three-wits: pip could not install %list%. 1>&2
exit /b 1
:installed
"%python%" -c "%lists%; stamp.write_bytes(wanted)"

:ready
if "%~1"=="test" goto test
"%python%" "%root%main.py" %*
exit /b %errorlevel%

:test
cd /d "%root%"
set "PYTHONDONTWRITEBYTECODE="
rem "shift" cannot take the word "test" out of the arguments as a whole, so Python does.
"%python%" -c "import sys, pytest; sys.exit(pytest.main(['-n', 'auto', '--dist', 'worksteal', '-m', 'not slow', *sys.argv[2:]]))" %*
exit /b %errorlevel%
