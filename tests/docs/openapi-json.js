// Prints openapi.yaml as JSON, for `make openapi`.
import { readFileSync } from "node:fs";

import { parse } from "yaml";

console.log(JSON.stringify(parse(readFileSync("openapi.yaml", "utf8"))));
