#pragma once

#include "model/documents/text_document.h"

class QWidget;

// Saving, with the questions that keep it from losing text. Each function shows its own errors.
namespace opwright::views {

/// Asks before it replaces newer content on disk. False if the edits are still unsaved.
bool saveDocument(QWidget* parent, model::TextDocument& document);

/// Asks whether to save or drop the edits of each document that has some. False if the user
/// cancels, and then nothing is dropped.
bool settleUnsaved(QWidget* parent, const QList<model::Document>& documents);

/// Shows what saving would change in the file as it is on disk now.
void showDifference(QWidget* parent, const model::TextDocument& document);

} // namespace opwright::views
