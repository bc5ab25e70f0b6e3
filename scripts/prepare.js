/**
 * npm runs this to pack the lab, and to install it from git: both need the build. It also runs this after
 * installing the lab's own dependencies, in a checkout or in its clone of one, which does not.
 */
import { realpathSync } from "node:fs";
import { root } from "./shell.js";

const { npm_command: command = "", npm_config_local_prefix: project } = process.env;
const own = project !== undefined && realpathSync(project) === realpathSync(root);
if (!own || ["pack", "publish"].includes(command)) await import("./build.js");
