/* The open file of many games: its list, its search, and how far it has loaded. */

#pragma once

#include <gtk/gtk.h>

#include "play/context.h"

#define DAMIER_TYPE_COLLECTION_VIEW (damier_collection_view_get_type ())
G_DECLARE_FINAL_TYPE (DamierCollectionView, damier_collection_view, DAMIER, COLLECTION_VIEW, GtkBox)

GtkWidget *damier_collection_view_new (DamierContext *context);
