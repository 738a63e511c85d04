// The only script of rules.html, which reads as well without it.
import { leaveForOwnLanguage } from "./language.js";

leaveForOwnLanguage();
