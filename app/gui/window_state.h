#pragma once

namespace opwright::gui {

class MainWindow;

/// Gives `window` the size, panes and page that the last one closed with. From then on its
/// projects join the recent ones and open as they were left, and its own state is stored when it
/// closes.
void rememberWindow(MainWindow& window);

} // namespace opwright::gui
