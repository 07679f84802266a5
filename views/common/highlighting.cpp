#include "views/common/highlighting.h"

#ifdef OPWRIGHT_HIGHLIGHTING

#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/SyntaxHighlighter>
#include <KSyntaxHighlighting/Theme>

#include <QTextDocument>

void opwright::views::highlight(QTextDocument& document, const QString& language, bool dark)
{
    using KSyntaxHighlighting::Repository;
    using KSyntaxHighlighting::SyntaxHighlighter;
    static const Repository repository;

    auto* highlighter = document.findChild<SyntaxHighlighter*>();
    if (highlighter == nullptr)
        highlighter = new SyntaxHighlighter(&document);
    // Unlike the default dark theme, it has a contrast of at least 4.5 in every colour of code.
    const auto theme = dark ? repository.theme(QStringLiteral("VSCodium Dark"))
                            : repository.defaultTheme(Repository::LightTheme);
    const auto definition = repository.definitionForName(language);
    const bool themeChanged = highlighter->theme().name() != theme.name();
    highlighter->setTheme(theme);
    // Only a new definition highlights the text again by itself.
    if (highlighter->definition() != definition)
        highlighter->setDefinition(definition);
    else if (themeChanged)
        highlighter->rehighlight();
}

#else

void opwright::views::highlight(QTextDocument& /*document*/, const QString& /*language*/,
                                bool /*dark*/)
{
}

#endif
