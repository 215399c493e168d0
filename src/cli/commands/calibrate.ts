import type { Command } from "commander";
import { type PrintFlags, printOptions, withFlags } from "../flags.ts";
import { command, inProject, say, sayPrinted } from "../shell.ts";

export function addCalibrate(program: Command): void {
  const calibrate = command(
    program,
    "calibrate",
    "print a sheet that shows how to line up your printer's fronts and backs",
    ["calibrate", "calibrate --paper a4 --orientation landscape", "calibrate --back-offset 1.5mm,-2mm"],
  );
  withFlags(calibrate, ["out", "paper", "orientation", "flip", "back-offset", "force"], {
    paper: "the paper to test: letter, a4 or larger",
    orientation: "the way that your sheets of cards lie: portrait (default) or landscape",
    flip: "the edge on which the printer will turn the sheet: long or short",
    "back-offset": "test an offset. If it is right, both scales will read 0",
  }).action(async (flags: PrintFlags) => {
    const { printCalibration } = await import("../printing.ts");
    await inProject(
      flags,
      (project) => printCalibration(project, printOptions(flags)),
      (files) => {
        sayPrinted(files);
        say("  Hold it to the light with the scales toward you, and follow the steps on it.");
      },
    );
  });
}
