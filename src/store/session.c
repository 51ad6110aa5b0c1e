#include "store/session.h"

#include <string.h>

#include "store/document-private.h"
#include "store/place.h"

#define SCREEN "Screen"
#define ORIGINS "Origins"
#define EDITED "edited"
#define MAX_RECENT 8

static void
unblock (DamierProgress *session)
{
  if (damier_progress_is_blocked (session))
    damier_progress_set_aside (session, NULL);
}

DamierProgress *
damier_session_new (const char *folder)
{
  g_autofree char *path = g_build_filename (folder, "session.ini", NULL);
  DamierProgress *session = damier_progress_new (path);

  unblock (session);
  g_signal_connect (session, "changed", G_CALLBACK (unblock), NULL);
  return session;
}

/* A file's name may hold anything, and a key may not. */
static char *
escape (const char *name)
{
  return g_uri_escape_string (name, NULL, FALSE);
}

static char *
unescape (const char *key)
{
  char *name = g_uri_unescape_string (key, "/");

  if (name != NULL && (*name == '\0' || strchr (name, '/') != NULL))
    g_clear_pointer (&name, g_free);
  return name;
}

char *
damier_session_get_current (DamierProgress *session)
{
  g_autofree char *escaped = damier_progress_get_string (session, SCREEN, "game");

  return unescape (escaped);
}

void
damier_session_set_current (DamierProgress *session, const char *name)
{
  g_autofree char *escaped = name != NULL ? escape (name) : NULL;

  damier_progress_set_string (session, SCREEN, "game", escaped);
}

void
damier_session_remember_origin (DamierProgress *session, DamierDocument *document)
{
  GFile *origin = damier_document_get_origin (document);
  g_autofree char *key = escape (damier_document_get_name (document));
  g_autofree char *uri = origin != NULL ? g_file_get_uri (origin) : NULL;
  const char *fields[] = { uri, damier_document_get_origin_place (document),
                           damier_document_is_in_origin (document) ? NULL : EDITED, NULL };

  if (origin != NULL)
    damier_progress_set_strings (session, ORIGINS, key, fields);
}

void
damier_session_recall_origin (DamierProgress *session, DamierDocument *document)
{
  g_autofree char *key = escape (damier_document_get_name (document));
  g_auto (GStrv) fields = damier_progress_get_strings (session, ORIGINS, key);
  g_autoptr (GFile) origin = fields[0] != NULL ? g_file_new_for_uri (fields[0]) : NULL;

  if (origin != NULL)
    damier_document_set_origin (document, origin, fields[1],
                                g_strv_contains ((const char *const *) fields, EDITED));
}

void
damier_session_forget_origin (DamierProgress *session, const char *name)
{
  g_autofree char *key = escape (name);

  damier_progress_set_string (session, ORIGINS, key, NULL);
}

GStrv
damier_session_list_copies (DamierProgress *session, GFile *origin, const char *place)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();
  g_auto (GStrv) keys = damier_progress_list_keys (session, ORIGINS);
  g_autofree char *uri = g_file_get_uri (origin);

  for (char **key = keys; *key != NULL; key++)
    {
      g_auto (GStrv) fields = damier_progress_get_strings (session, ORIGINS, *key);
      g_autofree char *name = unescape (*key);

      if (name != NULL && g_strcmp0 (fields[0], uri) == 0 &&
          (place == NULL || damier_place_is_same_game (place, fields[1])))
        g_strv_builder_add (names, name);
    }
  return g_strv_builder_end (names);
}

GStrv
damier_session_list_recent (DamierProgress *session)
{
  return damier_progress_get_strings (session, DAMIER_SESSION_RECENT, "files");
}

static void
update_recent (DamierProgress *session, GFile *file, gboolean is_wanted)
{
  g_auto (GStrv) before = damier_session_list_recent (session);
  g_autofree char *uri = g_file_get_uri (file);
  const char *after[MAX_RECENT + 1] = { NULL };
  guint length = 0;

  if (is_wanted)
    after[length++] = uri;
  for (char **other = before; *other != NULL && length < MAX_RECENT; other++)
    if (!g_str_equal (*other, uri))
      after[length++] = *other;
  damier_progress_set_strings (session, DAMIER_SESSION_RECENT, "files", after);
}

void
damier_session_add_recent (DamierProgress *session, GFile *file)
{
  update_recent (session, file, TRUE);
}

void
damier_session_remove_recent (DamierProgress *session, GFile *file)
{
  update_recent (session, file, FALSE);
}

GFile *
damier_session_get_added_to (DamierProgress *session)
{
  g_autofree char *uri = damier_progress_get_string (session, DAMIER_SESSION_RECENT, "added-to");

  return uri != NULL ? g_file_new_for_uri (uri) : NULL;
}

void
damier_session_set_added_to (DamierProgress *session, GFile *file)
{
  g_autofree char *uri = g_file_get_uri (file);

  damier_progress_set_string (session, DAMIER_SESSION_RECENT, "added-to", uri);
}
