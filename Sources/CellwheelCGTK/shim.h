// GTK's C API, and wrappers for the variadic functions that Swift cannot call.
#include <gtk/gtk.h>

static inline void cellwheel_warn(const char *message) {
  g_log("Cellwheel", G_LOG_LEVEL_WARNING, "%s", message);
}

static inline void cellwheel_set_accessible_state(GtkWidget *widget, GtkAccessibleState state, gboolean value) {
  gtk_accessible_update_state(GTK_ACCESSIBLE(widget), state, value, -1);
}

static inline void cellwheel_set_active_descendant(GtkWidget *list, GtkWidget *child) {
  gtk_accessible_update_relation(GTK_ACCESSIBLE(list), GTK_ACCESSIBLE_RELATION_ACTIVE_DESCENDANT, child, -1);
}

static inline gboolean cellwheel_animations_are_enabled(GtkWidget *widget) {
  gboolean enabled = TRUE;
  g_object_get(gtk_widget_get_settings(widget), "gtk-enable-animations", &enabled, NULL);
  return enabled;
}

#ifdef __linux__
#include <glib-unix.h>
#include <sys/eventfd.h>

// Foundation's run loop serves Dispatch's main queue through these two. No public call tells
// another event loop that the queue has work.
int _dispatch_get_main_queue_handle_4CF(void);
void _dispatch_main_queue_callback_4CF(void *message);
#endif
