/** What PDF.js takes for granted, and Node 20 and older browsers lack. */

import "core-js/stable/array-buffer/transfer-to-fixed-length.js";
import "core-js/stable/iterator/index.js";
import "core-js/stable/set/intersection.js";
import "core-js/stable/url/parse.js";
