#include "learn/verdict.h"

DamierVerdict *
damier_verdict_new (DamierVerdictKind kind, char *text)
{
  DamierVerdict *self = g_new0 (DamierVerdict, 1);

  self->kind = kind;
  self->text = text;
  self->line = g_array_new (FALSE, FALSE, sizeof (DamierPly));
  return self;
}

void
damier_verdict_free (DamierVerdict *self)
{
  g_array_unref (self->line);
  g_free (self->text);
  g_free (self);
}

void
damier_hint_free (DamierHint *self)
{
  g_free (self->text);
  g_free (self);
}
