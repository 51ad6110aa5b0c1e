#include "config.h"

#include "play/learners.h"

#include <glib/gi18n.h>

#include "pdn/span.h"
#include "play/personal-settings.h"

#define GROUP "Learners"
#define FIRST 1

struct _DamierLearners
{
  GObject parent_instance;

  char *folder;
  GSettings *settings;
  DamierTables *tables;
  DamierProgress *list;
  GHashTable *contexts; /* by number. One that was left stays, for work that is still under way. */
};

G_DEFINE_FINAL_TYPE (DamierLearners, damier_learners, G_TYPE_OBJECT)

DamierLearners *
damier_learners_new (const char *folder, GSettings *settings, DamierTables *tables)
{
  DamierLearners *self = g_object_new (DAMIER_TYPE_LEARNERS, NULL);
  g_autofree char *path = g_build_filename (folder, "learners.ini", NULL);

  self->folder = g_strdup (folder);
  self->settings = g_object_ref (settings);
  self->tables = g_object_ref (tables);
  self->list = damier_progress_new (path);
  return self;
}

static char *
name_group (guint learner)
{
  return g_strdup_printf ("Learner %u", learner);
}

static char *
name_folder (DamierLearners *self, guint learner)
{
  return learner == FIRST ? g_strdup (self->folder)
                          : g_strdup_printf ("%s/learners/%u", self->folder, learner);
}

static guint
count_ever (DamierLearners *self)
{
  return (guint) CLAMP (damier_progress_get_int (self->list, GROUP, "count", 1), 1,
                        DAMIER_MAX_LEARNERS);
}

guint
damier_learners_get_current (DamierLearners *self)
{
  guint current = (guint) damier_progress_get_int (self->list, GROUP, "current", FIRST);

  return current >= FIRST && current <= count_ever (self) ? current : FIRST;
}

static gboolean
is_removed (DamierLearners *self, guint learner)
{
  g_autofree char *group = name_group (learner);

  return learner != damier_learners_get_current (self) &&
         damier_progress_get_boolean (self->list, group, "removed");
}

GArray *
damier_learners_list (DamierLearners *self, gboolean are_removed)
{
  GArray *learners = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint learner = FIRST; learner <= count_ever (self); learner++)
    if (is_removed (self, learner) == are_removed)
      g_array_append_val (learners, learner);
  return learners;
}

DamierContext *
damier_learners_get_context (DamierLearners *self)
{
  guint learner = damier_learners_get_current (self);
  DamierContext *context = g_hash_table_lookup (self->contexts, GUINT_TO_POINTER (learner));
  g_autofree char *folder = name_folder (self, learner);

  if (context == NULL)
    {
      context = damier_context_new (folder, self->settings, self->tables);
      g_hash_table_insert (self->contexts, GUINT_TO_POINTER (learner), context);
    }
  return context;
}

DamierProgress *
damier_learners_read_progress (DamierLearners *self, guint learner)
{
  DamierContext *context = g_hash_table_lookup (self->contexts, GUINT_TO_POINTER (learner));
  g_autofree char *folder = name_folder (self, learner);

  return context != NULL ? g_object_ref (damier_context_get_progress (context))
                         : damier_context_read_progress (folder);
}

/* Names */

static char *
tidy_name (const char *name)
{
  return g_strstrip (damier_span_excerpt (damier_span_of (name ?: ""), DAMIER_MAX_NAME_LENGTH));
}

static char *
read_name (DamierLearners *self, guint learner)
{
  g_autofree char *group = name_group (learner);
  g_autofree char *stored = damier_progress_get_string (self->list, group, "name");
  g_autofree char *name = NULL;

  if (stored == NULL && count_ever (self) == 1)
    stored = g_settings_get_string (self->settings, "own-name");
  name = tidy_name (stored);
  return *name != '\0' ? g_steal_pointer (&name) : g_strdup_printf (_ ("Learner %u"), learner);
}

char *
damier_learners_get_name (DamierLearners *self, guint learner)
{
  g_autofree char *name = read_name (self, learner);
  guint rank = 1;

  for (guint other = FIRST; other < learner; other++)
    {
      g_autofree char *other_name = read_name (self, other);

      rank += g_str_equal (name, other_name);
    }
  return rank > 1 ? g_strdup_printf ("%s (%u)", name, rank) : g_steal_pointer (&name);
}

static void
store_name (DamierLearners *self, guint learner, const char *name)
{
  g_autofree char *group = name_group (learner);
  g_autofree char *tidy = tidy_name (name);

  damier_progress_set_string (self->list, group, "name", tidy);
}

void
damier_learners_rename (DamierLearners *self, guint learner, const char *name)
{
  g_autofree char *group = name_group (learner);
  g_autofree char *tidy = tidy_name (name);

  store_name (self, learner, name);
  if (learner == damier_learners_get_current (self))
    g_settings_set_string (self->settings, "own-name", tidy);
  else
    damier_personal_settings_sign (self->list, group, tidy);
  g_signal_emit_by_name (self, "changed");
}

/* Changes */

static gboolean
refuse (GError **error, const char *message)
{
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, message);
  return FALSE;
}

gboolean
damier_learners_add (DamierLearners *self, const char *name, GError **error)
{
  guint learner = count_ever (self) + 1;
  g_autofree char *first_name = damier_learners_get_name (self, FIRST);

  if (damier_progress_get_problem (self->list) != NULL)
    return refuse (error, damier_progress_get_problem (self->list));
  if (learner > DAMIER_MAX_LEARNERS)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("Damier keeps %u learners at most"),
                   DAMIER_MAX_LEARNERS);
      return FALSE;
    }

  store_name (self, FIRST, first_name);
  damier_progress_set_int (self->list, GROUP, "count", (int) learner);
  damier_learners_rename (self, learner, name);
  return TRUE;
}

static gboolean
is_all_saved (DamierContext *context)
{
  DamierLibrary *library = damier_context_get_library (context);
  DamierDocument *troubled;

  damier_library_flush (library);
  troubled = damier_library_get_troubled (library);
  return troubled == NULL || !damier_document_is_at_risk (troubled);
}

gboolean
damier_learners_switch (DamierLearners *self, guint learner, GError **error)
{
  DamierContext *context = damier_learners_get_context (self);
  guint current = damier_learners_get_current (self);
  g_autofree char *old_group = name_group (current);
  g_autofree char *new_group = name_group (learner);

  if (learner == current)
    return TRUE;
  if (learner < FIRST || learner > count_ever (self) || is_removed (self, learner))
    return refuse (error, _ ("There is no such learner"));
  if (!is_all_saved (context))
    return refuse (error, _ ("A game is not saved: save it first"));

  g_signal_emit_by_name (self, "leaving");
  damier_context_rest (context);
  damier_personal_settings_put_away (self->settings, self->list, old_group);
  damier_progress_set_int (self->list, GROUP, "current", (int) learner);
  damier_personal_settings_bring_out (self->settings, self->list, new_group);
  g_signal_emit_by_name (self, "switched");
  g_signal_emit_by_name (self, "changed");
  return TRUE;
}

static void
set_removed (DamierLearners *self, guint learner, gboolean removed)
{
  g_autofree char *group = name_group (learner);

  damier_progress_set_boolean (self->list, group, "removed", removed);
  g_signal_emit_by_name (self, "changed");
}

gboolean
damier_learners_remove (DamierLearners *self, guint learner, GError **error)
{
  g_autoptr (GArray) present = damier_learners_list (self, FALSE);
  const guint *numbers = (const guint *) present->data;

  if (present->len == 1)
    return refuse (error, _ ("The last learner cannot be removed"));
  if (learner == damier_learners_get_current (self) &&
      !damier_learners_switch (self, numbers[numbers[0] == learner], error))
    return FALSE;
  set_removed (self, learner, TRUE);
  return TRUE;
}

void
damier_learners_bring_back (DamierLearners *self, guint learner)
{
  set_removed (self, learner, FALSE);
}

void
damier_learners_flush (DamierLearners *self)
{
  GHashTableIter each;
  gpointer context;

  g_hash_table_iter_init (&each, self->contexts);
  while (g_hash_table_iter_next (&each, NULL, &context))
    damier_context_flush (context);
  damier_progress_flush (self->list);
}

static void
damier_learners_finalize (GObject *object)
{
  DamierLearners *self = DAMIER_LEARNERS (object);

  g_hash_table_unref (self->contexts);
  g_object_unref (self->list);
  g_object_unref (self->tables);
  g_object_unref (self->settings);
  g_free (self->folder);
  G_OBJECT_CLASS (damier_learners_parent_class)->finalize (object);
}

static void
damier_learners_class_init (DamierLearnersClass *klass)
{
  static const char *const signals[] = { "changed", "leaving", "switched" };

  G_OBJECT_CLASS (klass)->finalize = damier_learners_finalize;
  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    g_signal_new (signals[i], DAMIER_TYPE_LEARNERS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                  G_TYPE_NONE, 0);
}

static void
damier_learners_init (DamierLearners *self)
{
  self->contexts = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
}
