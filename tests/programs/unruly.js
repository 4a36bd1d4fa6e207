// Misbehaves in the way that its first argument names. The second is a file for the ids of its processes.

import { spawn } from "node:child_process";
import { appendFileSync, readFileSync, writeSync } from "node:fs";

const [, , manner, idFile] = process.argv;

function startChild() {
  const child = spawn(process.execPath, ["-e", "setTimeout(() => {}, 60_000)"], { stdio: "inherit" });
  child.unref();
  appendFileSync(idFile, `${process.pid}\n${child.pid}\n`);
}

function flood(descriptor) {
  for (;;) {
    try {
      writeSync(descriptor, "1234567\n".repeat(1000));
    } catch {
      // The pipe is full for now.
    }
  }
}

const manners = {
  hangs() {
    startChild();
    setTimeout(() => {}, 60_000);
  },
  "leaves-a-child"() {
    startChild();
    process.exitCode = 3;
  },
  floods: () => flood(1),
  "floods-stderr": () => flood(2),
  "ignores-input": () => console.log(1),
  chatters: () => console.log("\x1b[2Janswer:\x07", 1),
  "echoes-arguments": () => console.log(process.argv.slice(3).join("|")),
  "opens-dev-stdin"() {
    console.error(readFileSync("/dev/stdin", "utf8"));
    process.exitCode = 1;
  },
};

manners[manner]();
