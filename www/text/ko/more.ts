/** The words of the parts that load on use. */

export { audit } from "./audit.js";
export { compare } from "./compare.js";
export { exported } from "./exports.js";
export { lessons } from "./lessons.js";
export { own } from "./own.js";
export { panels } from "./panels.js";
export { presenter } from "./presenter.js";
export { reading } from "./reading.js";
export { share } from "./share.js";
export { workings } from "./workings.js";
