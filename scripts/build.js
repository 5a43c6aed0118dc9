import { build } from "./lib/site.js";

build();
