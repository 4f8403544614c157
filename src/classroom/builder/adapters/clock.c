/* Linked into a program in C or C++, in place of the library's time(). Textbooks teach
   srand(time(NULL)), and with the true time all our runs within a second would play alike. */
#include <time.h>

#ifdef __cplusplus
extern "C"
#endif
    time_t
    time(time_t* result) {
  static time_t seconds;
  struct timespec now;
  clock_gettime(CLOCK_REALTIME, &now);
  seconds = seconds ? seconds + 1 : now.tv_sec + now.tv_nsec / 1000;
  if (result) *result = seconds;
  return seconds;
}
