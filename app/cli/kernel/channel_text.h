#pragma once

#include "channel/survey.h"

#include <string>

namespace opwright::cli {

std::string verdictText(const channel::Verdict& verdict);
/// A row for each kernel that has a verdict, with paths relative to `folder`.
std::string surveyText(const std::string& folder, const channel::Survey& survey);

} // namespace opwright::cli
