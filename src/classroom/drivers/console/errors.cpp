#include "classroom/drivers/console/errors.hpp"

#include "classroom/drivers/words.hpp"

namespace ttt::classroom {
std::string doubt_about_crash(std::string_view error) {
  if (has_any(error, {"call to 'print'", "'raw_input'", "'xrange'"})) {
    return "It is written for Python 2, and we run Python 3.";
  }
  if (has_any(error, {"ModuleNotFound",
                      "ImportError",
                      "Cannot find module",
                      "ERR_MODULE_NOT_FOUND",
                      "Named export",
                      "NoClassDefFound",
                      "no display name",
                      "HeadlessException",
                      "FileNotFound",
                      "NoSuchFile",
                      "ENOENT",
                      "IOException",
                      "OSError",
                      "PermissionError",
                      "UnicodeEncodeError",
                      "UnicodeDecodeError",
                      "module '",
                      "LoadError",
                      "TclError",
                      "pygame.error"})) {
    return "It needs something that is not here.";
  }
  return "";
}

bool is_error_in_every_version(std::string_view error) {
  if (!doubt_about_crash(error).empty() || has_any(error, {"f-string"})) return false;
  // Brackets, quotes and semicolons that do not match, and then what Java's compiler proves.
  return has_any(error,
                 {"expected ';'", "expected ',' or ';'", "expected '}'", "';' expected",
                  "at end of input", "end of file while parsing", "Unexpected end of input",
                  "missing terminating", "never closed", "unmatched '", "expected ':'",
                  "IndentationError", "missing return statement", "might not have been initialized",
                  "unreachable statement", "; expected", "} expected"}) ||
         has_any(error,
                 {"NameError", "UnboundLocalError", "IndexError", "ZeroDivisionError",
                  "RecursionError", "positional argument", "OutOfBounds", "StackOverflowError",
                  "before initialization", "(signal ", "printed without end"});
}

}  // namespace ttt::classroom
