export const escaped = (text: string): string =>
  text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

interface Parts {
  readonly language: string;
  readonly title: string;
  readonly head: readonly string[];
  readonly body: string;
}

export function htmlDocument({ language, title, head, body }: Parts): string {
  return `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${escaped(title)}</title>
${head.join('\n')}
</head>
<body>${body}</body>
</html>
`;
}
