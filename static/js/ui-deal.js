// Says at once when more people are ticked than the chosen options seat.

const note = document.getElementById("too-many");

function check() {
  const form = note?.closest("form");
  if (!note || !form) return;
  const chosen = new FormData(form);
  const ticked = form.querySelectorAll(".pick-list :checked").length;
  const passed = [...form.querySelectorAll("[data-most]")].find((limit) => {
    const option = limit.getAttribute("data-option");
    return (
      ticked > Number(limit.getAttribute("data-most")) &&
      (!option || chosen.get(option) === limit.getAttribute("data-value"))
    );
  });
  note.textContent = passed?.textContent ?? "";
}

document.addEventListener("change", check);
addEventListener("pageshow", check);
