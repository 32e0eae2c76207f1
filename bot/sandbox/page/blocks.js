// Block Kit as DOM nodes. Text only ever becomes text nodes, never markup.

export function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children.filter(Boolean));
  return node;
}

// `page` gives the names of users, and takes clicks.
export function renderBlock(block, page) {
  const children = () => block.elements.map((child) => renderBlock(child, page));
  switch (block.type) {
    case "header":
      return element("h3", "", block.text.text);
    case "section":
      return element("p", "section", renderBlock(block.text, page), block.accessory && button(block.accessory, page));
    case "divider":
      return element("hr");
    case "context":
    case "actions":
    case "rich_text":
      return element("div", block.type, ...children());
    case "rich_text_section":
      return element("p", "", ...children());
    case "rich_text_preformatted":
      return element("pre", "", ...children());
    case "rich_text_list":
      return element("ul", "", ...children().map((item) => element("li", "", item)));
    case "text":
    case "plain_text":
      return element(block.style?.code ? "code" : block.style?.bold ? "b" : "span", "", block.text);
    case "mrkdwn":
      return element("span", "", ...block.text.split(/(<[^<>]+>|\*[^*\n]+\*)/).map((part) => mrkdwn(part, page)));
    case "button":
      return button(block, page);
    default:
      return element("p", "context", `(the sandbox cannot show a ${block.type})`);
  }
}

export function unescaped(text) {
  return text.replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&amp;", "&");
}

export function clockTime(seconds) {
  return new Date(seconds * 1000).toLocaleTimeString([], { hour: "numeric", minute: "2-digit" });
}

function mrkdwn(part, page) {
  const [, date] = part.match(/^<!date\^(\d+)/) ?? [];
  const [, id] = part.match(/^<(?:@|!subteam\^)(\w+)/) ?? [];
  const [, url, label] = part.match(/^<(https?:[^|]+)\|(.*)>$/) ?? [];
  if (url) return Object.assign(element("a", "", unescaped(label)), { href: unescaped(url), target: "_blank" });
  if (date) return clockTime(date);
  if (id) return element("span", "mention", `@${page.users[id]?.name ?? id}`);
  return /^\*.+\*$/.test(part) ? element("b", "", unescaped(part.slice(1, -1))) : unescaped(part);
}

function button(block, page) {
  const node = element("button", block.style, block.text.text);
  node.onclick = () => page.click(block.action_id);
  return node;
}
