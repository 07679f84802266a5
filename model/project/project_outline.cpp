#include "model/project/project_outline.h"

#include "model/common/strings.h"
#include "model/documents/file_labels.h"

#include <QCoreApplication>

namespace opwright::model {
namespace {

class OutlineBuilder
{
    Q_DECLARE_TR_FUNCTIONS(opwright::model::ProjectModel)
    using Kind = ProjectOutline::Kind;

public:
    explicit OutlineBuilder(QString root)
        : m_root(std::move(root))
    {
    }

    void add(const tree::Operator& op)
    {
        const std::size_t folder = folderNode(toQString(op.folder));
        if (!op.loose)
            m_outline.nodes[folder].kind = Kind::Operator;
        for (auto file = op.files.begin(); file != op.files.end();) {
            const tree::Part part = file->part;
            QStringList paths;
            for (; file != op.files.end() && file->part == part; ++file)
                paths.append(toQString(file->path));
            addFiles(op.loose ? folder : addNode(folder, {Kind::Part, nameOf(part), {}, part}),
                     part, paths);
        }
    }

    ProjectOutline take() { return std::move(m_outline); }

private:
    static QString nameOf(tree::Part part)
    {
        switch (part) {
        case tree::Part::Definition: return tr("Definition");
        case tree::Part::OpInfo: return tr("Op-info");
        case tree::Part::Tiling: return tr("Tiling");
        case tree::Part::Kernel: return tr("Kernel");
        case tree::Part::Tests: return tr("Tests");
        case tree::Part::Other: break;
        }
        return tr("Other files");
    }

    std::size_t addNode(std::size_t parent, ProjectOutline::Node node)
    {
        const std::size_t added = m_outline.nodes.size();
        node.parent = parent;
        node.row = static_cast<int>(m_outline.nodes[parent].children.size());
        m_outline.nodes[parent].children.push_back(added);
        m_outline.nodes.push_back(std::move(node));
        return added;
    }

    std::size_t folderNode(const QString& folder)
    {
        if (folder.size() <= m_root.size())
            return 0;
        if (!m_folders.contains(folder)) {
            const qsizetype slash = folder.lastIndexOf(u'/');
            m_folders.insert(folder,
                             addNode(folderNode(folder.first(slash)),
                                     {Kind::Folder, folder.sliced(slash + 1), folder}));
        }
        return m_folders.value(folder);
    }

    void addFiles(std::size_t parent, tree::Part part, const QStringList& paths)
    {
        const QStringList labels = labelsOf(paths);
        const QString kind = nameOf(part);
        for (qsizetype index = 0; index < paths.size(); ++index) {
            const QString& path = paths[index];
            m_outline.files.insert(path, addNode(parent, {Kind::File, labels[index], path, part}));
            m_outline.symbols.append(
                {path.sliced(path.lastIndexOf(u'/') + 1), kind, PageId::Files, {path}});
        }
    }

    QString m_root;
    QHash<QString, std::size_t> m_folders;
    ProjectOutline m_outline;
};

} // namespace

ProjectOutline outlineOf(const QString& root, const std::vector<tree::Operator>& operators)
{
    OutlineBuilder builder(root);
    for (const tree::Operator& op : operators)
        builder.add(op);
    return builder.take();
}

} // namespace opwright::model
