export { errorText } from "../ui/error-text.js";
