#!/usr/bin/env node
import { servePlayground } from "./command.js";

await servePlayground();
