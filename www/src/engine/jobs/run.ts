export { runJob } from "../run.js";
