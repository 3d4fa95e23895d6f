"""Open the library in the OMEdit of the OpenModelica that pysim uses."""

import os
import sys

from pysim import Error
from pysim.folders import is_root
from pysim.scenario.library import library_folder
from pysim.toolchain import openmodelica

try:
    toolchain = openmodelica()
except Error as error:
    sys.exit(str(error))
package = library_folder() / "package.mo"
editor = toolchain.program("OMEdit")
if editor is None:
    sys.exit(f"The OpenModelica in {toolchain.home} has no OMEdit. Install it, and open {package}.")
if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"} & os.environ.keys():
    sys.exit(f"OMEdit needs a screen, and DISPLAY is not set. On a desktop, open {package} with it.")
if is_root() and "QTWEBENGINE_DISABLE_SANDBOX" not in os.environ:
    # It would exit without a word.
    sys.exit(f"OMEdit's built-in browser refuses to run as root. Open {package} as an ordinary user.")
os.execve(editor, [editor, package], toolchain.environment())
