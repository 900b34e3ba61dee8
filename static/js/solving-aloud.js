// A small child's maze or dot to dot can say its words aloud.

import { followTheWords } from "./saying.js";

followTheWords();
