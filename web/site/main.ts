import "../styles/index.css";
import "../styles/site.css";
import "../styles/gallery.css";
import "../styles/manual.css";
import { mountThemeSwitch } from "./theme";

mountThemeSwitch();
