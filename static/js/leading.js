// The leader's own screen is a show too, and only it loads one.

import { settleShow } from "./show.js";

document.addEventListener("tableshown", settleShow);
settleShow();
