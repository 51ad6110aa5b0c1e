#include "config.h"

#include "engine/result-file.h"

#include "engine/hash.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#define SUM_BYTES sizeof (guint32)

/* The head is 32-bit numbers: its checksum, the longest win, then where each block starts, and
 * where the last one ends. */
#define HEAD_SUM 0
#define HEAD_LONGEST 1
#define HEAD_STARTS 2

/* So much is read at a time to check a file. */
#define CHUNK_BYTES (1 << 16)

struct _DamierResultFile
{
  int fd;
  guint32 salt;
  guint32 *head;
};

struct _DamierResultDraft
{
  char *path;
  guint32 n_words;
  guint32 n_added;
  GByteArray *bytes;
  DamierResultWord words[DAMIER_BLOCK_WORDS];
  guint32 wanted[DAMIER_BLOCK_WORDS];
};

static guint32
count_blocks (guint32 n_words)
{
  return (n_words + DAMIER_BLOCK_WORDS - 1) / DAMIER_BLOCK_WORDS;
}

static gsize
measure_head (guint32 n_words)
{
  return (HEAD_STARTS + count_blocks (n_words) + 1) * sizeof (guint32);
}

static guint32
add_up (const guint8 *bytes, gsize size, guint32 salt, guint32 number)
{
  guint64 sum = damier_hash_word ((guint64) salt << 32 | number, 0) + size;

  for (gsize done = 0; done < size; done += sizeof sum)
    {
      guint64 word = 0;

      if (size - done >= sizeof word)
        memcpy (&word, bytes + done, sizeof word);
      else
        memcpy (&word, bytes + done, size - done);
      sum = (sum ^ GUINT64_FROM_LE (word)) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
      sum ^= sum >> 32;
    }
  return (guint32) damier_hash_word (sum, 0);
}

/* Every checksum takes in the file's name and the block's number, so that a sound block in the
 * wrong place is not believed. */
static guint32
get_salt (const char *path)
{
  g_autofree char *name = g_path_get_basename (path);

  return add_up ((const guint8 *) name, strlen (name), 0, 0);
}

static guint32
add_up_head (const guint8 *head, guint32 n_words, guint32 salt)
{
  return add_up (head + SUM_BYTES, measure_head (n_words) - SUM_BYTES, salt, n_words);
}

static gboolean
is_sound (const DamierResultFile *self, guint32 block, const guint8 *bytes, gsize size)
{
  guint32 sum;

  memcpy (&sum, bytes, SUM_BYTES);
  return GUINT32_FROM_LE (sum) == add_up (bytes + SUM_BYTES, size - SUM_BYTES, self->salt, block);
}

static gboolean
read_at (const DamierResultFile *self, gpointer bytes, gsize size, guint32 start)
{
  return pread (self->fd, bytes, size, start) == (gssize) size;
}

static gboolean
read_head (DamierResultFile *self, guint32 n_words)
{
  gsize size = measure_head (n_words);

  self->head = g_malloc (size);
  if (!read_at (self, self->head, size, 0) ||
      GUINT32_FROM_LE (self->head[HEAD_SUM]) !=
          add_up_head ((const guint8 *) self->head, n_words, self->salt))
    return FALSE;
  for (gsize i = 0; i < size / sizeof (guint32); i++)
    self->head[i] = GUINT32_FROM_LE (self->head[i]);
  return TRUE;
}

static gboolean
check_blocks (const DamierResultFile *self, guint32 n_blocks)
{
  const guint32 *starts = self->head + HEAD_STARTS;
  guint8 chunk[CHUNK_BYTES];
  guint32 from = 0;
  guint32 to = 0;

  for (guint32 block = 0; block < n_blocks; block++)
    {
      guint32 size = starts[block + 1] - starts[block];

      if (starts[block + 1] < starts[block] || starts[block + 1] > starts[n_blocks] ||
          size < SUM_BYTES || size > SUM_BYTES + DAMIER_BLOCK_MAX_BYTES)
        return FALSE;
      if (starts[block + 1] > to)
        {
          from = starts[block];
          to = from + MIN (CHUNK_BYTES, starts[n_blocks] - from);
          if (!read_at (self, chunk, to - from, from))
            return FALSE;
        }
      if (!is_sound (self, block, chunk + (starts[block] - from), size))
        return FALSE;
    }
  return TRUE;
}

DamierResultFile *
damier_result_file_open (const char *path, guint32 n_words)
{
  DamierResultFile *self = g_new0 (DamierResultFile, 1);

  self->fd = g_open (path, O_RDONLY | O_CLOEXEC, 0);
  self->salt = get_salt (path);
  if (self->fd >= 0 && read_head (self, n_words) && check_blocks (self, count_blocks (n_words)))
    return self;
  damier_result_file_close (self);
  return NULL;
}

void
damier_result_file_close (DamierResultFile *self)
{
  if (self->fd >= 0)
    close (self->fd);
  g_free (self->head);
  g_free (self);
}

guint
damier_result_file_get_longest (const DamierResultFile *self)
{
  return self->head[HEAD_LONGEST];
}

/* It reads, and does not map: mapped pages would count in the process's memory, and a file cut
 * short would kill it. */
gboolean
damier_result_file_read (const DamierResultFile *self,
                         guint32 block,
                         DamierResultWord *words,
                         guint n_words)
{
  const guint32 *starts = self->head + HEAD_STARTS;
  gsize size = starts[block + 1] - starts[block];
  guint8 bytes[SUM_BYTES + DAMIER_BLOCK_MAX_BYTES];

  if (!read_at (self, bytes, size, starts[block]) || !is_sound (self, block, bytes, size))
    return FALSE;
  damier_result_decode (bytes + SUM_BYTES, size - SUM_BYTES, words, n_words);
  return TRUE;
}

static char *
get_draft_path (const char *path)
{
  return g_strconcat (path, ".draft", NULL);
}

void
damier_result_file_remove (const char *path)
{
  g_autofree char *draft = get_draft_path (path);

  g_unlink (draft);
  g_unlink (path);
}

static void
set_head (DamierResultDraft *self, gsize index, guint32 number)
{
  number = GUINT32_TO_LE (number);
  memcpy (self->bytes->data + index * sizeof number, &number, sizeof number);
}

DamierResultDraft *
damier_result_draft_new (const char *path, guint32 n_words)
{
  DamierResultDraft *self = g_new0 (DamierResultDraft, 1);

  self->path = g_strdup (path);
  self->n_words = n_words;
  self->bytes = g_byte_array_set_size (g_byte_array_new (), measure_head (n_words));
  memset (self->bytes->data, 0, self->bytes->len);
  set_head (self, HEAD_STARTS, self->bytes->len);
  return self;
}

void
damier_result_draft_free (DamierResultDraft *self)
{
  g_byte_array_unref (self->bytes);
  g_free (self->path);
  g_free (self);
}

static void
end_block (DamierResultDraft *self)
{
  guint32 block = count_blocks (self->n_added) - 1;
  guint8 code[DAMIER_BLOCK_MAX_BYTES];
  gsize size = damier_result_encode (self->words, self->wanted, code);
  guint32 sum = GUINT32_TO_LE (add_up (code, size, get_salt (self->path), block));

  g_byte_array_append (self->bytes, (const guint8 *) &sum, SUM_BYTES);
  g_byte_array_append (self->bytes, code, size);
  set_head (self, HEAD_STARTS + block + 1, self->bytes->len);
  memset (self->wanted, 0, sizeof self->wanted);
}

void
damier_result_draft_add (DamierResultDraft *self, DamierResultWord word, guint32 wanted)
{
  self->words[self->n_added % DAMIER_BLOCK_WORDS] = word;
  self->wanted[self->n_added % DAMIER_BLOCK_WORDS] = wanted;
  if (++self->n_added % DAMIER_BLOCK_WORDS == 0 || self->n_added == self->n_words)
    end_block (self);
}

void
damier_result_draft_set_longest (DamierResultDraft *self, guint plies)
{
  set_head (self, HEAD_LONGEST, plies);
}

/* Returns 0, or else errno's value. */
static int
write_bytes (const char *path, const GByteArray *bytes)
{
  FILE *file = g_fopen (path, "wbe");
  int code = 0;

  if (file == NULL)
    return errno;
  if (fwrite (bytes->data, 1, bytes->len, file) != bytes->len)
    code = errno;
  if (fclose (file) != 0 && code == 0)
    code = errno;
  return code;
}

/* The draft has one name, so that those left by kills do not pile up; two programs take turns at
 * it. It does not wait for the disk: the checksums tell if it should have. */
static int
replace_file (const char *folder, const char *path, const GByteArray *bytes)
{
  g_autofree char *draft = get_draft_path (path);
  int lock = -1;
  int code;

  if (g_mkdir_with_parents (folder, 0700) != 0 ||
      (lock = g_open (folder, O_RDONLY | O_CLOEXEC, 0)) < 0)
    return errno;
  flock (lock, LOCK_EX);
  code = write_bytes (draft, bytes);
  if (code == 0 && g_rename (draft, path) != 0)
    code = errno;
  if (code != 0)
    g_unlink (draft);
  close (lock);
  return code;
}

gboolean
damier_result_draft_save (DamierResultDraft *self, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (self->path);
  g_autofree char *name = g_filename_display_name (folder);
  int code;

  g_return_val_if_fail (self->n_added == self->n_words, FALSE);

  set_head (self, HEAD_SUM, add_up_head (self->bytes->data, self->n_words, get_salt (self->path)));
  code = replace_file (folder, self->path, self->bytes);
  if (code == ENOSPC || code == EDQUOT || code == EFBIG)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NO_SPACE,
                 _ ("The disk that holds “%s” is full. Free some space, then start again: the "
                    "finished part is kept."),
                 name);
  else if (code != 0)
    g_set_error (error, G_IO_ERROR, g_io_error_from_errno (code), _ ("Could not write in “%s”: %s"),
                 name, g_strerror (code));
  return code == 0;
}
