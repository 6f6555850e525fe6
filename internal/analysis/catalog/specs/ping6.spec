same-as ping
