#!/usr/bin/env node
// The puzzle-fill command.

import { serve } from "./serve.js";

const port = Number(process.env.PORT ?? 8421);
await serve(port);
console.log(`http://127.0.0.1:${port}/`);
