// An app made of the embedding guide's two components, and a board of another game.

import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import App from "./App";
import Scored from "./Scored";

// @ts-expect-error: there is no such level.
export const mistaken = <tic-tac-toe level="unbeatable" />;

createRoot(document.getElementById("root")!).render(
  <StrictMode>
    <section id="game"><App /></section>
    <section id="classic"><Scored /></section>
    <tic-tac-toe
      id="vanishing"
      className="board"
      game="3x3-vanishing"
      moves="0,3,1,4,8,2"
      ongameover={({ detail }) => (document.title = `${detail.winner} won`)}
    />
    <tic-tac-toe id="sixteen" game="4x4" />
    <tic-tac-toe id="large" key="large" game="3x4" />
  </StrictMode>,
);
