// A second classic script, for the few pages that show the lesson or the puzzle editor. It stands alone.
import './lesson/register.js';
import './puzzle-editor/register.js';
