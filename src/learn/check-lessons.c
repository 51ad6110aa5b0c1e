/* The build's check of the lesson files named on its command line. It reads them as Damier will,
 * and searches each goal. */

#include <locale.h>
#include <stdlib.h>

#include "learn/reader.h"

int
main (int argc, char **argv)
{
  g_autoptr (DamierReader) reader = damier_reader_new (TRUE);
  g_autoptr (GError) error = NULL;

  (void) setlocale (LC_ALL, "C.UTF-8");
  if (argc == 0 || damier_reader_read_files (reader, argv + 1, &error))
    return EXIT_SUCCESS;
  g_printerr ("%s\n", error->message);
  return EXIT_FAILURE;
}
