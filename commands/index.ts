import { compassCommands } from "./compass/index.js";
import { cubeCommands } from "./cube/index.js";
import { appFor } from "./router.js";

export const app = appFor([cubeCommands, compassCommands]);
