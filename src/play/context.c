#include "play/context.h"

#include "play/choice.h"

struct _DamierContext
{
  GObject parent_instance;

  GSettings *settings;
  DamierLibrary *library;
  DamierProgress *progress;
  DamierTables *tables;
  DamierDocument *document;
  DamierMatch *match;
};

G_DEFINE_FINAL_TYPE (DamierContext, damier_context, G_TYPE_OBJECT)

static GParamSpec *document_property;

DamierProgress *
damier_context_read_progress (const char *folder)
{
  g_autofree char *path = g_build_filename (folder, "progress.ini", NULL);

  return damier_progress_new (path);
}

DamierContext *
damier_context_new (const char *folder, GSettings *settings, DamierTables *tables)
{
  DamierContext *self = g_object_new (DAMIER_TYPE_CONTEXT, NULL);

  self->settings = g_object_ref (settings);
  self->tables = g_object_ref (tables);
  self->library = damier_library_new (folder);
  self->progress = damier_context_read_progress (folder);
  self->document = damier_library_resume (self->library);
  return self;
}

GSettings *
damier_context_get_settings (DamierContext *self)
{
  return self->settings;
}

DamierLibrary *
damier_context_get_library (DamierContext *self)
{
  return self->library;
}

DamierProgress *
damier_context_get_progress (DamierContext *self)
{
  return self->progress;
}

DamierTables *
damier_context_get_tables (DamierContext *self)
{
  return self->tables;
}

const DamierRules *
damier_context_get_rules (DamierContext *self)
{
  g_autofree char *id = g_settings_get_string (self->settings, "variant");

  return damier_rules_get_game (damier_rules_find (id) ?: damier_rules_all ()[0]);
}

void
damier_context_set_rules (DamierContext *self, const DamierRules *rules)
{
  const DamierRules *game = damier_rules_get_game (rules);

  if (game != damier_context_get_rules (self))
    g_settings_set_string (self->settings, "variant", game->id);
}

DamierDocument *
damier_context_get_document (DamierContext *self)
{
  return self->document;
}

DamierGame *
damier_context_get_game (DamierContext *self)
{
  return self->document != NULL ? damier_document_get_game (self->document) : NULL;
}

DamierMatch *
damier_context_get_match (DamierContext *self)
{
  if (self->match == NULL && self->document != NULL)
    {
      self->match = damier_match_new (damier_context_get_game (self), self->settings,
                                      self->progress, self->tables);
      g_signal_connect_object (self->match, "next-game", G_CALLBACK (damier_context_start_game),
                               self, G_CONNECT_SWAPPED);
    }
  return self->match;
}

/* Stopping the clocks leaves the document a last change to save. */
static void
stop_clocks (DamierContext *self)
{
  if (self->match != NULL)
    damier_match_set_on_screen (self->match, FALSE);
}

void
damier_context_set_document (DamierContext *self, DamierDocument *document)
{
  const DamierRules *rules = damier_game_get_rules (damier_document_get_game (document));
  DamierDocument *old_document;

  if (document == self->document)
    return;

  stop_clocks (self);
  g_settings_reset (self->settings, "flipped");
  damier_context_set_rules (self, rules);
  damier_choice_remember (self->settings, rules);
  damier_library_set_current (self->library, document);

  old_document = self->document;
  self->document = g_object_ref (document);
  g_clear_object (&self->match);
  g_object_notify_by_pspec (G_OBJECT (self), document_property);
  g_clear_object (&old_document);
}

void
damier_context_start_game (DamierContext *self, DamierGame *game)
{
  g_autoptr (DamierDocument) document = damier_library_add (self->library, game);

  g_settings_reset (self->settings, "analysis");
  damier_context_set_document (self, document);
}

void
damier_context_rest (DamierContext *self)
{
  stop_clocks (self);
  g_clear_object (&self->match);
}

void
damier_context_flush (DamierContext *self)
{
  stop_clocks (self);
  damier_library_flush (self->library);
  damier_progress_flush (self->progress);
}

static void
damier_context_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, DAMIER_CONTEXT (object)->document);
}

static void
damier_context_finalize (GObject *object)
{
  DamierContext *self = DAMIER_CONTEXT (object);

  g_clear_object (&self->match);
  g_clear_object (&self->document);
  g_clear_object (&self->progress);
  g_clear_object (&self->library);
  g_clear_object (&self->tables);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (damier_context_parent_class)->finalize (object);
}

static void
damier_context_class_init (DamierContextClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = damier_context_get_property;
  object_class->finalize = damier_context_finalize;

  document_property = g_param_spec_object ("document", NULL, NULL, DAMIER_TYPE_DOCUMENT,
                                           G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, document_property);
}

static void
damier_context_init (DamierContext *self)
{
}
