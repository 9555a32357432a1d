// Which view to show. A notebook may be saved with its widgets' traits, so a view with secrets comes as a message,
// and the trait `_view` holds a public stand-in with the number of that message.

export function watchScreen(model, paint) {
  let latest = { number: 0 };

  function viewChanged() {
    const view = model.get("_view");
    if (!view?.regions) return;
    if (!view.secret) paint(view);
    else if (view.secret === latest.number) paint(latest.screen);
    else if (view.secret > latest.number) {
      // The message came before this view of the widget was made, or before the page was reloaded.
      paint(view);
      model.send({ want: "screen" });
    }
  }

  function received(message) {
    if (!message.screen || message.number <= latest.number) return;
    latest = message;
    if (message.number === model.get("_view").secret) paint(message.screen);
  }

  model.on("msg:custom", received);
  model.on("change:_view", viewChanged);
  viewChanged();
  return () => {
    model.off("msg:custom", received);
    model.off("change:_view", viewChanged);
  };
}
