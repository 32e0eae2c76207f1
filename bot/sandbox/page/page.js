import { clockTime, element, renderBlock, unescaped } from "./blocks.js";

const byId = (id) => document.getElementById(id);
let workspace = { users: {}, messages: [], modals: {} };
let openThread = null;

async function send(route, body) {
  const response = await fetch(route, { method: "POST", body: JSON.stringify({ user: byId("user").value, ...body }) });
  const answer = await response.json();
  byId("problem").textContent = answer.ok ? "" : `That did not work: ${answer.error}`;
}

function visibleMessages() {
  return workspace.messages.filter((message) => !message.only_for || message.only_for === byId("user").value);
}

function showThread(ts) {
  openThread = ts;
  render();
}

function renderMessage(message, inChannel) {
  const root = message.thread_ts ?? message.ts;
  const click = (action_id) => {
    if (action_id.startsWith("fix_")) showThread(root);
    send("click", { ts: message.ts, action_id });
  };
  const note = message.only_for ? "Only visible to you" : inChannel && message.thread_ts ? "replied to a thread" : "";
  const byline = element("div", "byline", element("b", "", "opdiag"), element("small", "", `${clockTime(message.ts)} ${note}`));
  const blocks = message.blocks.map((block) => renderBlock(block, { users: workspace.users, click }));
  const body = blocks.length ? blocks : [element("p", "", unescaped(message.text))];
  const files = (message.files ?? []).map((file) => Object.assign(element("a", "", "Open"), { href: `files/${file.id}` }));
  const article = element("article", message.only_for ? "private" : "", byline, ...body, ...files);

  const replies = visibleMessages().filter((other) => other.thread_ts === root && !other.only_for).length;
  if (inChannel && replies) {
    const link = element("button", "replies", replies === 1 ? "1 reply" : `${replies} replies`);
    link.onclick = () => showThread(root);
    article.append(link);
  }
  return article;
}

// Only what changed is drawn again, so that a selection or a click in progress survives an update.
function fill(list, messages, inChannel) {
  const atEnd = list.scrollHeight - list.scrollTop - list.clientHeight < 40;
  const grew = messages.length > list.children.length;
  messages.forEach((message, n) => {
    const fresh = renderMessage(message, inChannel);
    fresh.dataset.ts = message.ts;
    if (!list.children[n]) list.append(fresh);
    else if (!list.children[n].isEqualNode(fresh)) list.children[n].replaceWith(fresh);
  });
  while (list.children.length > messages.length) list.lastChild.remove();
  if (atEnd || (grew && (!inChannel || messages.at(-1).only_for))) list.scrollTop = list.scrollHeight;
}

function render() {
  const messages = visibleMessages();
  const modal = workspace.modals[byId("user").value];
  if (modal && !byId("modal").open) {
    byId("modal-title").textContent = modal.title.text;
    byId("modal").showModal();
  }
  byId("thread-pane").hidden = !openThread;
  fill(byId("channel"), messages.filter((message) => !message.thread_ts || message.reply_broadcast), true);
  fill(byId("thread"), messages.filter((message) => openThread && message.thread_ts === openThread), false);
}

const feed = new WebSocket(new URL("feed", location.href.replace(/^http/, "ws")));
feed.onclose = () => (byId("banner").textContent = "opdiag has stopped. Start it again, and open the new address.");
feed.onmessage = (event) => {
  workspace = JSON.parse(event.data);
  byId("banner").textContent = workspace.banner;
  byId("typed").placeholder = `${workspace.command} help`;
  if (!byId("user").length) {
    byId("user").append(...Object.values(workspace.users).map((user) => new Option(`${user.name} (${user.id})`, user.id)));
  }
  render();
};

byId("user").onchange = render;
byId("close-thread").onclick = () => showThread(null);
byId("modal").onclose = () => {
  send("submit", { text: byId("modal").returnValue === "submit" ? byId("pasted").value : "" });
  byId("modal").returnValue = byId("pasted").value = "";
};
byId("composer").onsubmit = (event) => {
  event.preventDefault();
  send("command", { text: byId("typed").value });
  byId("typed").value = "";
};
