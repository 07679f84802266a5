#include "model/learn/exercise_files.h"

#include "model/common/strings.h"

#include <QFileInfo>

namespace opwright::model {
namespace {

QString exercisePath(const QString& folder, const std::string& name)
{
    return folder + u'/' + toQString(name);
}

} // namespace

Result<> installExercise(const lessons::Exercise& exercise, const QString& folder)
{
    scaffold::Files missing = exercise.files;
    std::erase_if(missing, [&](const auto& file) {
        return QFileInfo::exists(exercisePath(folder, file.first));
    });
    return scaffold::writeInto(folder.toStdString(), missing).map([](const auto&) {});
}

bool isExerciseEdited(const lessons::Exercise& exercise, const QString& folder,
                      DocumentSet& documents)
{
    return std::ranges::any_of(exercise.files, [&](const auto& file) {
        const Result<Document> document = documents.open(exercisePath(folder, file.first));
        return document && (*document)->source()->bytes() != file.second;
    });
}

Result<> resetExercise(const lessons::Exercise& exercise, const QString& folder,
                       DocumentSet& documents)
{
    Result<> state = installExercise(exercise, folder);
    for (const auto& file : exercise.files) {
        const std::string& text = file.second;
        state = state.and_then([&] { return documents.open(exercisePath(folder, file.first)); })
                    .and_then([&](const Document& document) {
                        if (document->source()->bytes() != text)
                            document->replaceBytes(text);
                        return document->isModified() ? document->save() : Result<>();
                    });
    }
    return state;
}

} // namespace opwright::model
