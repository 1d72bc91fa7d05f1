document.querySelector('#switch').addEventListener('click', () => {
  document.body.classList.toggle('night');
});

document.addEventListener('keydown', (event) => {
  if (event.key === 'ArrowRight') document.querySelector('[rel=next]').click();
});
