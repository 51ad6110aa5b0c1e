#include "config.h"

#include "pdn/record.h"

#include <glib/gi18n.h>

static void
clear_problem (gpointer data)
{
  DamierPdnProblem *problem = data;

  g_free (problem->cause);
}

DamierPdnRecord *
damier_pdn_record_new (guint number)
{
  DamierPdnRecord *self = g_new0 (DamierPdnRecord, 1);

  self->number = number;
  self->problems = g_array_new (FALSE, FALSE, sizeof (DamierPdnProblem));
  g_array_set_clear_func (self->problems, clear_problem);
  return self;
}

void
damier_pdn_record_free (DamierPdnRecord *self)
{
  g_clear_object (&self->game);
  g_array_unref (self->problems);
  g_free (self);
}

const DamierPdnProblem *
damier_pdn_record_get_fault (const DamierPdnRecord *self)
{
  for (guint i = 0; i < self->problems->len; i++)
    {
      const DamierPdnProblem *problem = &g_array_index (self->problems, DamierPdnProblem, i);

      if (problem->is_fault)
        return problem;
    }
  return NULL;
}

char *
damier_pdn_problem_describe (const DamierPdnProblem *self)
{
  return g_strdup_printf (_ ("Line %u, column %u: %s"), self->line, self->column, self->cause);
}
