#include "config.h"

#include <glib/gi18n.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "app/application.h"
#include "system/installation.h"
#include "system/language.h"

static GSettings *
open_settings (void)
{
  g_autoptr (GSettingsSchema) schema = damier_installation_find_schema ();

  return schema != NULL ? g_settings_new_full (schema, NULL, NULL) : NULL;
}

static void
write_language (int pipe_end)
{
  GSettings *settings = open_settings ();
  char *language = settings != NULL ? g_settings_get_string (settings, "language") : g_strdup ("");

  _exit (write (pipe_end, language, strlen (language)) < 0);
}

/* The environment and the locale may change only while there is one thread, and opening the
 * settings starts more. So a child process reads the language. */
static char *
read_language (void)
{
  char language[32] = "";
  int ends[2];
  pid_t child;

  if (pipe (ends) != 0)
    return NULL;
  child = fork ();
  if (child == 0)
    write_language (ends[1]);
  close (ends[1]);
  if (read (ends[0], language, sizeof language - 1) < 0)
    language[0] = '\0';
  close (ends[0]);
  if (child > 0)
    waitpid (child, NULL, 0);
  return g_strdup (language);
}

static int
run (GSettings *settings, int argc, char **argv, gboolean *restarts)
{
  g_autoptr (DamierApplication) application = damier_application_new (settings);
  int status = g_application_run (G_APPLICATION (application), argc, argv);

  *restarts = damier_application_wants_restart (application);
  return status;
}

int
main (int argc, char **argv)
{
  /* Choosing the language changes the environment, which a restart must not inherit. */
  g_auto (GStrv) environment = g_get_environ ();
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *language = read_language ();
  g_autoptr (GSettings) settings = NULL;
  gboolean restarts = FALSE;
  int status;

  /* Past a limit on the size of files, a write then fails as it does on a full disk. */
  (void) signal (SIGXFSZ, SIG_IGN);
  damier_language_init (language);
  gtk_disable_setlocale ();
  settings = open_settings ();
  if (settings == NULL)
    {
      g_printerr ("%s\n", _ ("Damier is not fully installed: its settings schema is missing."));
      return EXIT_FAILURE;
    }

  g_set_application_name ("Damier");
  status = run (settings, argc, argv, &restarts);
  if (restarts && program != NULL)
    execve (program, (char *[]){ argv[0], NULL }, environment);
  return status;
}
