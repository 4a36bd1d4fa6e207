import type { ProgramError } from "../../source.js";
import { findCompileError, linesIn, thrownIn } from "../errors.js";
import { MissingTool, succeeded, type Toolchain, type Tools } from "../language.js";
import buildSource from "./Build.java?raw";
import hostSource from "./Host.java?raw";

const FILE = "Main.java";
const PACKAGE = "pathtally";
/** Build.java's exit code for a program that does not compile. */
const REJECTED = 3;
const UTF8 = ["file.encoding", "stderr.encoding", "sun.stderr.encoding"].map((name) => `-D${name}=UTF-8`);
const JAVA = ["java", "-XX:+UseSerialGC", "-XX:-UsePerfData", ...UTF8] as const;
const JUDGE_FLAGS = ["-Xss512m", "-Xms1024m", "-Xmx1920m", "-DONLINE_JUDGE=1", "-DBOJ=1"];
/** A compiler ends before the optimising JIT would pay. */
const SHORT_RUN = "-XX:TieredStopAtLevel=1";
/** A frame that is not in a module of the JDK. The outermost is the user's. */
const FRAME = /^\tat [^/(]+\((.+\.java):\d+\)/gm;

export function findCrash(stderr: string, file?: string): ProgramError | undefined {
  // An error that wraps another lists its own frames first.
  const trace = stderr.slice(stderr.lastIndexOf("\nCaused by") + 1);
  return thrownIn(stderr, linesIn(trace, file ?? [...stderr.matchAll(FRAME)].at(-1)?.[1])[0]);
}

async function compileOwnClasses(tools: Tools): Promise<void> {
  tools.write("Build.java", buildSource);
  tools.write("Host.java", hostSource);
  const flags = [`-J${SHORT_RUN}`, "-J-XX:+UseSerialGC", "-proc:none", "-d", "."];
  const run = await tools.run(["javac", ...flags, "Build.java", "Host.java"]);
  if (!succeeded(run)) throw new MissingTool(run.stderr);
}

export const toolchain: Toolchain = async (source, tools) => {
  tools.write(FILE, source);
  // Our own classes take a second to compile, and run on the Java that they have once run on.
  const key = (await tools.run(["java", "-fullversion"])).stderr + buildSource + hostSource;
  const isKept = tools.restore(PACKAGE, key);
  if (!isKept) await compileOwnClasses(tools);
  const build = await tools.run([...JAVA, SHORT_RUN, "-cp", ".", "pathtally.Build", FILE]);
  if (build.ending.kind === "crash" && build.ending.status === REJECTED)
    return { file: FILE, output: build.stderr, error: findCompileError(build.stderr, FILE) };
  if (!succeeded(build)) throw new MissingTool(build.stderr);
  if (!isKept) tools.keep(PACKAGE, key);
  return {
    file: FILE,
    command: [...JAVA, ...JUDGE_FLAGS, "-jar", "main.jar"],
    host: [...JAVA, ...JUDGE_FLAGS, "-cp", ".", "pathtally.Host", "hosted.jar", tools.inputFile],
    limitsHeap: true,
  };
};
