// GTK's C API, and wrappers for the variadic functions that Swift cannot call.
#include <gtk/gtk.h>

static inline void cellwheel_warn(const char *message) {
  g_log("Cellwheel", G_LOG_LEVEL_WARNING, "%s", message);
}

static inline void cellwheel_set_accessible_state(GtkWidget *widget, GtkAccessibleState state, gboolean value) {
  gtk_accessible_update_state(GTK_ACCESSIBLE(widget), state, value, -1);
}

static inline void cellwheel_set_accessible_number(GtkWidget *widget, GtkAccessibleProperty property, int value) {
  gtk_accessible_update_property(GTK_ACCESSIBLE(widget), property, value, -1);
}

static inline void cellwheel_set_accessible_text(GtkWidget *widget, GtkAccessibleProperty property, const char *text) {
  gtk_accessible_update_property(GTK_ACCESSIBLE(widget), property, text, -1);
}

static inline void cellwheel_relate(GtkWidget *widget, GtkAccessibleRelation relation, int value) {
  gtk_accessible_update_relation(GTK_ACCESSIBLE(widget), relation, value, -1);
}

static inline void cellwheel_set_accessible_role(GtkWidget *widget, GtkAccessibleRole role) {
  g_object_set(widget, "accessible-role", role, NULL);
}

static inline gboolean cellwheel_animations_are_enabled(GtkWidget *widget) {
  GtkSettings *settings = gtk_widget_get_settings(widget);
  gboolean enabled = TRUE;
  int reduced = 0;
  g_object_get(settings, "gtk-enable-animations", &enabled, NULL);
  if (g_object_class_find_property(G_OBJECT_GET_CLASS(settings), "gtk-interface-reduced-motion"))
    g_object_get(settings, "gtk-interface-reduced-motion", &reduced, NULL);
  return enabled && !reduced;
}

static inline int cellwheel_setting(GtkWidget *widget, const char *name) {
  int value = 0;
  g_object_get(gtk_widget_get_settings(widget), name, &value, NULL);
  return value;
}

// Adds CSS to the default display, by the call that this version of GTK has for it.
static inline void cellwheel_add_style(const char *style, guint priority) {
  GtkCssProvider *provider = gtk_css_provider_new();
#if GTK_CHECK_VERSION(4, 12, 0)
  gtk_css_provider_load_from_string(provider, style);
#else
  gtk_css_provider_load_from_data(provider, style, -1);
#endif
  gtk_style_context_add_provider_for_display(gdk_display_get_default(), GTK_STYLE_PROVIDER(provider), priority);
  g_object_unref(provider);
}

#ifdef __linux__
#include <glib-unix.h>
#include <sys/eventfd.h>

// Foundation's run loop serves Dispatch's main queue through these two. No public call tells
// another event loop that the queue has work.
int _dispatch_get_main_queue_handle_4CF(void);
void _dispatch_main_queue_callback_4CF(void *message);
#endif
