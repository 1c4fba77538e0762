import "../styles/index.css";
import "../styles/site.css";
import { mountThemeSwitch } from "./theme";

mountThemeSwitch();
