/* Linked into a program in C or C++, in place of two of the library's functions. */
#include <stdio.h>
#include <time.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Textbooks teach srand(time(NULL)), and with the true time all our runs within a second would play
   alike. */
time_t time(time_t* result) {
  static time_t seconds;
  struct timespec now;
  clock_gettime(CLOCK_REALTIME, &now);
  seconds = seconds ? seconds + 1 : now.tv_sec + now.tv_nsec / 1000;
  if (result) *result = seconds;
  return seconds;
}

#ifdef __GLIBC__
#include <stdio_ext.h>

/* On Windows and macOS, fflush(stdin) throws away the rest of a wrong input. */
int fflush(FILE* stream) {
  if (stream == stdin) __fpurge(stream);
  return fflush_unlocked(stream);
}
#endif

#ifdef __cplusplus
}
#endif
