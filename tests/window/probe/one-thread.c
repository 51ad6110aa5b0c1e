/* Complains, which fails any window test, if the program changes its environment or its locale
 * once it has a second thread. What its libraries do is not judged. */

#define _GNU_SOURCE

#include <dlfcn.h>
#include <glib.h>
#include <locale.h>
#include <stdio.h>
#include <string.h>
#include <sys/single_threaded.h>

#define EXPORTED __attribute__ ((visibility ("default")))

static void
expect_one_thread (const char *function, const void *caller)
{
  Dl_info place;

  if (!__libc_single_threaded && dladdr (caller, &place) && !strstr (place.dli_fname, ".so"))
    (void) fprintf (stderr, "Damier-WARNING: %s() was called among threads\n", function);
}

EXPORTED char *
setlocale (int category, const char *locale)
{
  char *(*real) (int, const char *) = dlsym (RTLD_NEXT, "setlocale");

  if (locale != NULL)
    expect_one_thread (G_STRFUNC, __builtin_return_address (0));
  return real (category, locale);
}

EXPORTED gboolean
g_setenv (const char *variable, const char *value, gboolean overwrite)
{
  gboolean (*real) (const char *, const char *, gboolean) = dlsym (RTLD_NEXT, "g_setenv");

  expect_one_thread (G_STRFUNC, __builtin_return_address (0));
  return real (variable, value, overwrite);
}
