// Prints what LiveSplit's own parser finds in a .lss file, as JSON. Times are in milliseconds.
const { Run } = require("livesplit-core");

const parsed = Run.parseArray(new Int8Array(require("fs").readFileSync(process.argv[2])), "", false);
if (!parsed.parsedSuccessfully()) throw new Error("LiveSplit cannot read it");
const timer = parsed.timerKind();
const run = parsed.unwrap();
const method = process.argv[3]; // gameTime or realTime
const ms = (time) => (time[method]() ? Math.round(time[method]().totalSeconds() * 1000) : null);

function history(segment) {
  const found = {};
  const entries = segment.segmentHistory().iter();
  for (let entry; (entry = entries.next()); ) found[entry.index()] = ms(entry.time());
  return found;
}

const segments = Array.from({ length: run.len() }, (_, index) => run.segment(index));
const attempts = Array.from({ length: run.attemptHistoryLen() }, (_, index) => run.attemptHistoryIndex(index));
console.log(
  JSON.stringify({
    timer,
    category: run.categoryName(),
    count: run.attemptCount(),
    attempts: attempts.map((attempt) => ms(attempt.time())),
    ended: attempts.map((attempt) => attempt.ended().toRfc3339()),
    names: segments.map((segment) => segment.name()),
    best: segments.map((segment) => ms(segment.personalBestSplitTime())),
    golds: segments.map((segment) => ms(segment.bestSegmentTime())),
    history: segments.map(history),
  }),
);
