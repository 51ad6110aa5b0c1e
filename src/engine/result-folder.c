#include "config.h"

#include "engine/result-folder.h"

#include "engine/turnstile.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define READER_BYTES (16 << 20)

/* A slice that turns out damaged while others are made from it is made again, but not for ever. */
#define MAX_ATTEMPTS 3

struct _DamierResultFolder
{
  const DamierResultEndgames *kind;
  char *path;
  DamierSliceInfo *slices;
  DamierResultStore *store;
  DamierLossFunc on_loss;
  gpointer loss_data;

  GMutex files;           /* held to open or remove slices, and to count the ready ones */
  DamierTurnstile solver; /* one slice is solved at a time */
  guint ready;            /* atomic */
};

/* The making of one slice. */
typedef struct
{
  const DamierSolving *whole;
  guint pieces;
  double start; /* its place in the progress of the tables of `pieces` */
  double share;
} Step;

/* Returns how many pieces were ready before. */
static guint
recount (DamierResultFolder *self)
{
  guint ready = self->kind->offer.pieces;

  for (guint i = 0; i < self->kind->n_slices && self->slices[i].pieces <= ready; i++)
    if (!damier_result_store_is_open (self->store, i))
      ready = self->slices[i].pieces - 1;
  return (guint) g_atomic_int_exchange ((int *) &self->ready, (int) ready);
}

static void
on_damage (guint slice, gpointer data)
{
  DamierResultFolder *self = data;
  guint ready;

  g_mutex_lock (&self->files);
  ready = recount (self);
  g_mutex_unlock (&self->files);
  if (ready >= self->slices[slice].pieces)
    self->on_loss (ready, self->loss_data);
}

DamierResultFolder *
damier_result_folder_new (const DamierResultEndgames *kind,
                          const char *path,
                          DamierLossFunc on_loss,
                          gpointer user_data)
{
  DamierResultFolder *self = g_new (DamierResultFolder, 1);

  *self = (DamierResultFolder){ kind, g_strdup (path), g_new (DamierSliceInfo, kind->n_slices),
                                .on_loss = on_loss, .loss_data = user_data };
  for (guint i = 0; i < kind->n_slices; i++)
    kind->describe_slice (i, &self->slices[i]);
  self->store = damier_result_store_new (path, self->slices, kind->n_slices, on_damage, self);
  g_mutex_init (&self->files);
  damier_turnstile_init (&self->solver);
  return self;
}

void
damier_result_folder_free (DamierResultFolder *self)
{
  damier_turnstile_clear (&self->solver);
  g_mutex_clear (&self->files);
  damier_result_store_free (self->store);
  g_free (self->slices);
  g_free (self->path);
  g_free (self);
}

DamierResultStore *
damier_result_folder_get_store (DamierResultFolder *self)
{
  return self->store;
}

guint
damier_result_folder_count_ready (DamierResultFolder *self)
{
  return g_atomic_int_get (&self->ready);
}

DamierResultStock
damier_result_folder_get_stock (DamierResultFolder *self, guint pieces)
{
  DamierResultStock stock = { 0 };
  double missing = 0;

  for (guint i = 0; i < self->kind->n_slices; i++)
    {
      GStatBuf file;

      if (self->slices[i].pieces != pieces)
        continue;
      if (g_stat (damier_result_store_get_path (self->store, i), &file) == 0)
        {
          stock.share += self->slices[i].work;
          stock.bytes += file.st_size;
        }
      else
        missing += self->slices[i].work;
    }
  stock.share = stock.share > 0 ? stock.share / (stock.share + missing) : 0;
  return stock;
}

/* A slice whose file someone has deleted can still be read, but would be missing another day. */
static gboolean
open_slice (DamierResultFolder *self, guint number)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->files);
  gboolean is_open =
      g_file_test (damier_result_store_get_path (self->store, number), G_FILE_TEST_EXISTS) &&
      damier_result_store_open (self->store, number);

  recount (self);
  return is_open;
}

gboolean
damier_result_folder_open (DamierResultFolder *self, guint pieces)
{
  for (guint i = 0; i < self->kind->n_slices && self->slices[i].pieces <= pieces; i++)
    if (!open_slice (self, i))
      return FALSE;
  return TRUE;
}

static void
report_step (guint pieces, double share, gpointer data)
{
  const Step *step = data;

  if (step->whole->progress != NULL)
    step->whole->progress (step->pieces, step->start + share * step->share,
                           step->whole->progress_data);
}

/* The slices that are made unasked count as one set of tables. */
static Step
plan_step (DamierResultFolder *self, const DamierSolving *whole, guint number)
{
  guint fewest = MIN (self->kind->unasked_pieces, whole->pieces);
  Step step = { whole, MAX (self->slices[number].pieces, fewest) };
  double total = 0;

  for (guint i = 0; i < self->kind->n_slices; i++)
    if (MAX (self->slices[i].pieces, fewest) == step.pieces)
      {
        step.start += i < number ? self->slices[i].work : 0;
        total += self->slices[i].work;
      }
  step.share = self->slices[number].work / total;
  step.start /= total;
  return step;
}

static gboolean
solve_slice (DamierResultFolder *self, guint number, const DamierSolving *whole, GError **error)
{
  g_autoptr (DamierResultDraft) draft = damier_result_draft_new (
      damier_result_store_get_path (self->store, number), self->slices[number].n_words);
  Step step = plan_step (self, whole, number);
  DamierSolving solving = {
    .cancellable = whole->cancellable,
    .progress = report_step,
    .progress_data = &step,
  };
  DamierResultReader reader;
  gboolean is_solved;

  damier_result_reader_init (&reader, self->store, READER_BYTES);
  is_solved = self->kind->solve_slice (number, &reader, &solving, draft);
  damier_result_reader_clear (&reader);
  if (!is_solved || !damier_result_draft_save (draft, error) || !open_slice (self, number))
    return FALSE;

  /* Rounding must not keep the last report from saying that all is done. */
  if (step.start + step.share > 1 - 1e-9)
    report_step (0, 0, &(Step){ whole, step.pieces, .start = 1 });
  return TRUE;
}

/* Another thread, or another program, may have made it meanwhile. */
static gboolean
make_slice (DamierResultFolder *self, guint number, const DamierSolving *solving, GError **error)
{
  gboolean is_made;

  if (open_slice (self, number))
    return TRUE;
  if (!damier_turnstile_enter (&self->solver, solving->cancellable))
    return FALSE;
  is_made = open_slice (self, number) || solve_slice (self, number, solving, error);
  damier_turnstile_leave (&self->solver);
  return is_made;
}

gboolean
damier_result_folder_make (DamierResultFolder *self, const DamierSolving *solving, GError **error)
{
  g_autofree char *name = g_filename_display_name (self->path);
  GError *failure = NULL;

  for (guint attempt = 0; attempt < MAX_ATTEMPTS && failure == NULL; attempt++)
    {
      gboolean is_made = TRUE;

      for (guint i = 0;
           is_made && i < self->kind->n_slices && self->slices[i].pieces <= solving->pieces; i++)
        is_made = make_slice (self, i, solving, &failure);
      if (is_made || (failure == NULL && g_cancellable_is_cancelled (solving->cancellable)))
        return is_made;
    }
  if (failure == NULL)
    failure = g_error_new (G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                           _ ("What is written in “%s” cannot be read back."), name);
  g_propagate_error (error, failure);
  return FALSE;
}

void
damier_result_folder_remove (DamierResultFolder *self, guint pieces)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->files);

  for (guint i = 0; i < self->kind->n_slices; i++)
    if (self->slices[i].pieces == pieces)
      {
        damier_result_store_close (self->store, i);
        recount (self);
        damier_result_file_remove (damier_result_store_get_path (self->store, i));
      }
}
