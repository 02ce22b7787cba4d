// Encodes off the page's thread. Each picture is answered when it is done, and `null` gets the file.

import { Encoder } from "./encoder.js";

const encoder = new Encoder();

self.onmessage = ({ data }) => {
  if (data) encoder.add(data.picture, data.delay);
  self.postMessage(data ? null : encoder.finish());
};
