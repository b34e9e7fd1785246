// tictactable: perfect 3x3 play, looked up in a table. It answers as GET /move does.
// Built from service/js/games/3x3.js by `make js`.
var gt=Object.defineProperty;var Ie=Object.getOwnPropertyDescriptor;var Re=Object.getOwnPropertyNames;var Ce=Object.prototype.hasOwnProperty;var Pe=(t,e)=>{for(var n in e)gt(t,n,{get:e[n],enumerable:!0})},je=(t,e,n,o)=>{if(e&&typeof e=="object"||typeof e=="func\
tion")for(let r of Re(e))!Ce.call(t,r)&&r!==n&&gt(t,r,{get:()=>e[r],enumerable:!(o=Ie(e,r))||o.enumerable});return t};var Be=t=>je(gt({},"__esModule",{value:!0}),t);var Eo={};Pe(Eo,{TictactableError:()=>H,analyze:()=>wo,bestMove:()=>_o,readMoves:()=>$o,review:()=>So,rule:()=>Mo});module.
exports=Be(Eo);var F="abcdefgh",j=(t,e)=>t|1<<e,$=(t,e)=>(t&1<<e)!==0;function G(t){let e=[];return n=>e[n]??=t(n)}var jt=t=>Array.from(
{length:t},(e,n)=>n),Bt=G(t=>{let e=[];for(let n=0;t>>n!==0;n++)$(t,n)&&e.push(n);return e});function y(t){let e=0;for(let n=t;n!==
0;n&=n-1)e++;return e}function Xt({rows:t,cols:e,lines:n,symmetries:o,places:r}){let s=t*e;return{rows:t,cols:e,count:s,
lines:n,symmetries:o,places:r,cells:jt(s),everyCell:2**s-1,linesThrough:jt(s).map(i=>n.filter(c=>$(c.cells,i))),linesOf:G(
i=>n.filter(c=>(c.cells&i)===c.cells))}}var Dt=({count:t},e,n)=>t*(e+1)+n,g=({count:t},e)=>e%t,W=({count:t},e)=>e<t?null:
Math.floor(e/t)-1;function Ft({symmetries:t},e){return t.reduce((o,r)=>{let s=o.findIndex((i,c)=>e[i]!==e[r[c]]);return s<
0||e[o[s]]<e[r[s]]?o:r}).map(o=>e[o]).join("")}var S={dial:[[0,"random"],[20,"easy"],[40,"medium"],[60,"hard"],[100,"perfect"]],empties:["","#","*","-",".","?","_","b",
"blank","e","empty","n","~","\xB7","\u2022","\u2219","\u22C5","\u25A0","\u25A1","\u25A2","\u25AA","\u25AB","\u25FB","\u25FC",
"\u25FD","\u25FE","\u2610","\u2796","\u2B1B","\u2B1C","\u{1F532}","\u{1F533}"],synonyms:[["\u0445","x"],["\u03C7","x"],[
"\xD7","x"],["\u2715","x"],["\u2716","x"],["\u2717","x"],["\u2718","x"],["\u274C","x"],["\u274E","x"],["\u2573","x"],["\u2613",
"x"],["\u2A2F","x"],["\u2A09","x"],["\u{1F1FD}","x"],["\u{1F5D9}","x"],["\u043E","o"],["\u03BF","o"],["\u0585","o"],["\u25CB",
"o"],["\u25EF","o"],["\u2B55","o"],["\u3007","o"],["\u2B58","o"],["\u{1F17E}","o"],["\u{1F1F4}","o"],["null",""],["none",
""],["nil",""],["undefined",""],["nan",""],["na",""],["<na>",""]]};var H=class extends Error{static name="TictactableError";constructor(e,n,o){super(n),this.name="TictactableError",this.code=
e,Object.assign(this,o)}};function m(t,e,n){throw new H(t,e,n)}var J={problem:"no_move",index:null};var x={X:"O",O:"X"},A=(t,e)=>m("impossible_board",e,{problem:t}),bt=({X:t,O:e})=>`X has ${y(t)} mark${y(t)===1?"":"s"} a\
nd O has ${y(e)}`;function De(t,e){let n=["X","O"].filter(o=>t.linesOf(e[o]).length>0);return n.length>1&&A("both_have_l\
ines","X and O both have a line, but the first line ends the game."),n[0]}function Gt({grid:t,lineWins:e},n,o,r){let s=y(
n.X)-y(n.O);Math.abs(s)>1&&A("uneven_marks",`${bt(n)}, but the players take turns.`);let i=De(t,n),c=o??x[i]??r??"X";s>0&&
(c="X"),s<0&&(c="O");let a=s===0?c:x[c],f=!i&&y(n.X|n.O)<t.count;if(o&&o!==c&&A("wrong_first",`${bt(n)}, so ${c} started\
, not ${o}.`),i===a){let l=e?"had won":"had made a line";A("moved_after_end",`${x[a]} moved after ${a} ${l}.`)}return r&&
r!==a&&f&&A("wrong_turn",`${bt(n)}, and ${c} started, so ${a} is to move, not ${r}.`),c==="O"&&!o&&!r&&A("first_needed",
"O must have started. If so, pass first=O."),a}function Wt(t,e){return{...t,...e,grid:Xt(e.grid)}}var Ht={position(t,e,n,o){let r=this.sideToMove(t,e,n),s=t[x[r]];return this.
grid.linesOf(s).reduce((i,c)=>i&c.cells,this.grid.everyCell)===0&&A("separate_lines",`${x[r]} has lines with no cell in \
common.`),this.ordered({turn:r,mover:t[r],last:s,order:void 0},o)},sideToMove(t,e,n){return Gt(this,t,e,n)},ordered(t,e){
return e&&m("bad_parameter","This game has no order. Leave it out."),t},moves(t){return Q(this.grid,t)},source:()=>null,
moveKeys:()=>null,play(t,e){let n=this.source(t,e),o=n===null?t.mover:t.mover-j(0,n),r=g(this.grid,e),s=t.order&&[...t.order.
filter(i=>i!==n),r];return{turn:x[t.turn],mover:t.last,last:j(o,r),order:s}},ending(t){let e=this.grid.linesOf(t.last);return e.
length>0?{winner:this.lineWins?x[t.turn]:t.turn,line:this.grid.cells.filter(n=>e.some(o=>$(o.cells,n)))}:Q(this.grid,t).
length>0?null:{winner:null,line:[]}},threats(t){let e=new Map;for(let n of this.moves(t)){let[o]=this.grid.linesOf(this.
play(t,n).last);o&&e.set(g(this.grid,n),o)}return e},forks(t){let e=this.moves(t).filter(n=>{let o=this.play(t,n);return!this.
ending(o)&&this.threats(M(o)).size>1});return this.grid.cells.filter(n=>e.some(o=>g(this.grid,o)===n))},liking(t){let{grid:e}=this,
n=this.threats(M(t));return({action:o})=>{let r=g(e,o),s=e.linesThrough[r].length;return n.has(r)?e.lines.length+s:s}}};
function M({turn:t,mover:e,last:n,order:o}){return{turn:x[t],mover:n,last:e,order:o}}function Q(t,{mover:e,last:n}){return Bt(
t.everyCell-e-n)}function Z(t,{turn:e,mover:n,last:o}){let r=s=>$(n,s)?e:$(o,s)?x[e]:".";return t.cells.map(r).join("")}var E=31,yt=2-E,Fe=E-1,Ge=E-3,Ot=t=>Math.sign(t)-t;function Vt(t,e){let n=We(e.gapsByScore),o=He(t),r=s=>n.get(o(s))??0;
return e.omitsPlainScores?Ve(t,r):r}function We(t){let e=new Map;for(let[n,o]of t){let r=0;for(let s of o)r+=s,e.set(r,n)}
return e}function He({count:t,symmetries:e}){let n=G(r=>{if(r===0)return e.map(()=>0);let s=31-Math.clz32(r);return n(r-
(1<<s)).map((i,c)=>i+3**e[c][s])}),o=(r,s)=>r.reduce((i,c)=>i*(t+1)+s[c]+1,0);return({mover:r,last:s,order:i})=>{let[c,a]=[
n(r),n(s)],f=1/0;for(let l=0;l<e.length;l++){let u=i?o(i,e[l]):c[l]+2*a[l];f=Math.min(f,u)}return f}}function Ve(t,e){let n=G(
o=>qe(t,o));return function o(r){let{mover:s,last:i}=r,[c,a]=[n(s),n(i)];if(a.hasLine)return-E;if(c.threats&~i)return Fe;
let f=a.threats&~s;if(y(f)>1)return yt;if(f)return Ot(o({mover:i,last:s|f}));let l=0;for(let u of c.pairs)if(!(u&i)){if(u&
l)return Ge;l|=u}return e(r)}}function qe(t,e){let n={hasLine:!1,threats:0,pairs:[]};for(let o of t.lines){let r=o.cells&
~e,s=y(r);s===0&&(n.hasLine=!0),s===1&&(n.threats|=r),s===2&&!n.pairs.includes(r)&&n.pairs.push(r)}return n}function tt(t,e){let n=b(v(t,e),r=>r.score);if(n.length===1)return n[0].action;let o=b(n,t.liking(e));return b(o,r=>V(t,
e,r.action))[0].action}function v(t,e){return t.moves(e).map(n=>({action:n,score:Ot(t.scoreOf(t.play(e,n)))}))}function V(t,e,n){
let o=t.play(e,n);if(t.ending(o))return 0;let r=Math.sign(t.scoreOf(o));return v(t,o).filter(({score:s})=>yt<s&&Math.sign(
s)<r).length}var I=t=>E-Math.abs(t);function R(t){return t===0?"draw":t>0?"win":"loss"}function b(t,e){if(t.length===1)return t;
let n=t.map(e),o=Math.max(...n);return t.filter((r,s)=>n[s]===o)}var T=t=>t.map(e=>e.action);var ze={perfect:1/0,ruthless:1/0,hard:4,medium:2,easy:1,random:0},xt=2**32,Ke=4,Ue=[0,2,6,8];function et(t,{position:e,level:n,
seed:o}){if(n==="perfect"&&o===null)return tt(t,e);let r=[o%xt,Math.floor(o/xt),e.mover,e.last],s=o===null?Math.floor(Math.
random()*xt):qt(r),i=Je(t,e,typeof n=="number"?Ye(n,s):n);return i[s%i.length]}function Ye(t,e){let n=S.dial.findIndex(([
c],a)=>a>0&&t<=c),[[o,r],[s,i]]=S.dial.slice(n-1);return qt([e])%(s-o)<t-o?i:r}function Je(t,e,n){if(n==="danbot")return Qe(
t,e);let o=({score:c})=>I(c)<=ze[n]?c:0,r=b(v(t,e),o);if(n!=="ruthless")return T(r);let s=b(r,c=>V(t,e,c.action)),[i]=b(
s,t.liking(e));return[i.action]}function Qe(t,e){let n=t.moves(e),o=[...t.threats(e).keys()],r=[...t.threats(M(e)).keys()];
for(let s of[o,r,[Ke],Ue]){let i=n.filter(c=>s.includes(c));if(i.length>0)return i}return n}function qt(t){let e=0;for(let n of t)
e=e+n+2654435769>>>0,e=Math.imul(e^e>>>16,2246822507),e=Math.imul(e^e>>>13,3266489909),e=(e^e>>>16)>>>0;return e}var B=(t,e)=>({reason:t,explanation:e});function nt(t,e,n,o){let r=g(t.grid,n),s=t.play(e,n),[i]=t.grid.linesOf(s.last),
{reason:c,place:a}=Ze(t.grid,e,r),f=`Takes ${a}square ${r+1}`;if(!t.lineWins)return B(c,i?`${f}, which makes a line and \
loses.`:`${f}.`);if(i)return B("win",`Completes the ${i.name}.`);let l=x[e.turn],u=t.threats(M(e)).get(r);if(u)return B(
"block",`Blocks ${l}'s ${u.name}.`);let d=[...t.threats(M(s)).keys()].sort((_,h)=>_-h);if(d.length>1)return B("fork",`Fo\
rks, threatening to win at ${q(d)}.`);let p=t.forks(M(e));return!o&&p.length>0?B("block_fork",`Guards against ${l}'s for\
k at ${q(p)}.`):B(c,`${f}.`)}function Ze({places:t,count:e},n,o){let s=t[o]==="corner"&&$(n.last,e-1-o)?"opposite_corner":
t[o],i={center:e%2?"the centre, ":"a middle cell, ",opposite_corner:"the opposite corner, ",corner:"a corner, ",edge:"an\
 edge, "};return{reason:s,place:i[s]??""}}function q(t){return`square ${wt(t.map(e=>e+1))}`}function wt(t){return t.length>
1?`${t.slice(0,-1).join(", ")} or ${t.at(-1)}`:`${t[0]}`}function Kt(t,e){let{position:n}=e,{board:o,turn:r,status:s,winner:i,line:c}=zt(t,n),a={game:t.name,board:o,canonical:Ft(
t.grid,o),turn:r,status:s,winner:i,line:c,outcome:null,plies:0,move:null,after:null,best_moves:[],safe_moves:[],moves:[],
continuation:[]};if(n.order&&(a.order=n.order),s!=="playing")return a;let f=v(t,n);a.continuation=on(t,n);let l=tn(f,a.continuation[0]);
a.moves=l.map(p=>en(t,n,p)),a.outcome=a.moves[0].outcome,a.plies=a.moves[0].plies,a.best_moves=T(b(f,p=>p.score)),a.safe_moves=
T(b(f,p=>Math.sign(p.score)));let u=et(t,e),d=t.play(n,u);return a.move=nn(t,n,u,a.moves[T(l).indexOf(u)]),a.after=zt(t,
d),d.order&&(a.after.order=d.order),a}function zt(t,e){let n=Z(t.grid,e),o=t.ending(e);if(!o)return{board:n,turn:e.turn,
status:"playing",winner:null,line:[]};let{winner:r,line:s}=o;return{board:n,turn:null,status:r?"won":"drawn",winner:r,line:s}}
function tn(t,e){let n=t.find(r=>r.action===e),o=t.filter(r=>r!==n);return[n,...o.sort((r,s)=>s.score-r.score)]}function en(t,e,{
action:n,score:o}){let r=R(o),s=r==="draw"?t.drawPlies(e):I(o),i={index:g(t.grid,n),outcome:r,plies:s,traps:V(t,e,n)};return Object.
assign(i,t.moveKeys(e,n))}function nn(t,e,n,{index:o,outcome:r,plies:s,traps:i}){let{reason:c,explanation:a}=nt(t,e,n,r===
"loss"),[f,l]=[Math.floor(o/t.grid.cols),o%t.grid.cols],u={index:o,square:o+1,row:f,col:l,outcome:r,plies:s,traps:i,reason:c,
explanation:a};return Object.assign(u,t.moveKeys(e,n))}function on(t,e){let n=[],o=new Set,r=({turn:i,mover:c,last:a,order:f})=>`${i}\
 ${c} ${a} ${f}`,s=e;for(;!t.ending(s)&&!o.has(r(s));){o.add(r(s));let i=tt(t,s);n.push(i),s=t.play(s,i)}return n}var _t={"3x3":!1,"3x3-misere":!1,"3x3-vanishing":!1,"3x3-sliding":!0,"3x3-flying":!0,"4x4":!1,"4x4-k3":!1};var sn=/[\x1c-\x1f\x85\ufeff]/g,ot=t=>t.replace(sn," "),z=t=>ot(t).trim();var cn=/^(\d{1,9})x(\d{1,9})(?:-?k(\d{1,9}))?(-?mis[e\xe8]re)?$/,an=3,fn=25,ln=20,un=t=>Object.hasOwn(_t,t),Ut=t=>_t[t]??
!1;function rt(t){let e=z(String(t)).toLowerCase().replace(/[_ ]/g,"-").replace("\xD7","x"),n=cn.exec(e);if(!n)return un(
e)?e:null;let[o,r]=[Number(n[1]),Number(n[2])],s=Math.min(o,r),i=Number(n[3]??s),c=!!n[4];return!(Math.min(o,r,i)>=an&&i<=
Math.max(o,r))||o*r>(c?ln:fn)?null:`${o}x${r}${i===s?"":`-k${i}`}${c?"-misere":""}`}function Yt(t){let[,e,n]=/^\s*(\d)[x\xd7](\d)(?!\d)/i.
exec(t)??[null,3,3];return{rows:Number(e),cols:Number(n)}}var mn=/([([{])|([)\]}])|"[^"]*"|'[^']*'|`[^`]*`/g;var dn=/\p{Cs}/gu;function $t(t){let e=t,n=!1,o,r;for(let i=0;i<=4&&([o,r]=pn(e),o.trim()==="\uDC00");i++)n="([{".includes(
r[0][0]),e=r[0].slice(1,-1);let s=i=>r[i.charCodeAt(0)-56320];return{text:o,restore:i=>i.replace(dn,s),inBrackets:n}}var Jt=t=>/^\p{Cs}+$/u.
test(t);function pn(t){let e=[],n="",o=0,r=0,s=0;for(let i of t.matchAll(mn)){let[c,a,f]=i;if(o===0&&(r=i.index),a&&o++,
f&&o--,o<0)break;o===0&&(n+=t.slice(s,r)+String.fromCharCode(56320+e.length),s=i.index+c.length,e.push(t.slice(r,s)))}return[
n+t.slice(s),e]}var hn=new Map(S.synonyms),gn=32,bn=[[/[\u2500\u2501\u2550\u254c\u254d\u2504\u2505\u2508\u2509\u2010\u2012\u2013\u2014\u2015\u2212]/g,
"-"],[/[\u2502\u2503\u2551\u254e\u254f\u2506\u2507\u250a\u250b\u00a6]/g,"|"],[/[\u2500-\u2570]/g,"+"],[/[\u2018\u2019]/g,
"'"],[/[\u201c\u201d\u201e\u00ab\u00bb]/g,'"'],[/[\x85\u2028\u2029]/g,`
`],[/\p{Cs}/gu,"\uFFFD"],[/[\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff\u20e3]/g,""],[/\u{1f51f}/gu,"10"],[/(?!\d)\p{Nd}/gu,_n],
[/\r\n?|(\\r)?\\n/g,`
`]],yn=/\x1b\[[\d;]*m|,\s*dtype=[\p{L}\p{N}_.'<>|]+|(^|[^\p{L}\p{N}_])(np\.|numpy\.|torch\.)?(array|matrix|tensor|str_|u?int\d+|float\d+)(?=\()/gu,
On=/^b(?='[^']*'$)/,xn=/^(\[.*\]|\(.*\)|\{.*\}|".*"|'.*'|`.*`)$/s,wn=/^[-+]?\d{1,2}(\.\d*|,0+)?(e[-+]?\d\d?)?$/,O=t=>Array.
isArray(t)||ArrayBuffer.isView(t),N=t=>t.trim()==="",st=t=>[...t].length,it=t=>t.match(/\S+/g)??[];function _n(t){let e=0;
for(;/\p{Nd}/u.test(String.fromCodePoint(t.codePointAt(0)-e-1));)e++;return e%10}function k(t){let e=t.normalize("NFKC");
for(let[n,o]of bn)e=e.replace(n,o);return e=ot(e).toLowerCase(),/[(\x1b]/.test(e)?e.replace(yn,"$1"):e}function L(t){let e=St(
St(k(t).trim().replace(On,"")).trim()).trim(),n=wn.test(e)&&Number(e.replace(",","."));return Number.isInteger(n)?String(
BigInt(n)):hn.get(e)??e}var St=t=>xn.test(t)?t.slice(1,-1):t;function Mt(t){let e=O(t)&&t.length===1?t[0]:t;return Object(
e)===e?null:String(e)}function Qt(t){let e=typeof t=="string"?$n(St(ot(t))):t,n=O(e)&&e.length===3?Array.from(e,Mt):[],o=a=>a!==
null&&st(a)<=gn,r=n.filter(o).map(L),[s,i,c]=r;if(new Set(r).size===3&&s&&i)return{x:s,o:i,empty:c};m("bad_parameter","m\
arks must be three different symbols, for X, O and empty, such as 1,2,0.")}function $n(t){return t.includes(",")?t.split(
","):st(t)===3?[...t]:it(t)}var Sn=["01234567","12345678",F],Mn=6,Zt=(t,e)=>t.trim().length>e&&/^[-=_~*#+|: ]+$/.test(t)&&/[-=_~*#]{2}|\+/.test(t),En=(t,e)=>Zt(
t,e)||N(t)&&t.length!==e;function*te(t,e){if(e.length<=t.rows)return yield e;let n=new Set(e.filter(s=>En(s,t.cols))),o=(...s)=>e.
filter(i=>s.includes(i)||!n.has(i)),r=o();if(yield r,r.length<t.rows&&n.size<=Mn)for(let s of n)for(let i of n)yield o(s,
i);yield vn(t,e),yield Tn(t,r)}function vn(t,e){let n=[[]];for(let r of e)Zt(r,t.cols)?n.push([]):n[n.length-1].push(r);
let o=[];for(let r of n.filter(s=>s.length>0)){let s=r.filter(i=>/[^ |]/.test(i));if(s.length>1)return[];o.push(s[0]??r.
pop())}return o}function Tn(t,[e="",...n]){let o=n.map(i=>i.trimStart()),r=(i,c)=>Sn.some(a=>a.slice(0,c)===i),s=o.map(i=>i[0]).
join("");return!r(e.replace(/[\s|]/g,""),t.cols)||!r(s,t.rows)?[]:o.map(i=>i.replace(/^.[ :]?/,""))}var kn=`,;|	/:\\
`,An=["/","||","|",`;
`,";",`,
`,",","	","\\",":"];function*ee(t,e,n){let o=Et(k(e),`
`),{text:r,restore:s,inBrackets:i}=$t(o),c=r.split(`
`).length;(i||c===1||c>=t.count)&&(yield*ct(t,[o],n));for(let a of Nn(t,r))a.length===t.rows&&(yield*ct(t,a.map(s),n))}function*Nn(t,e){
e.includes(`
`)&&(yield*te(t,Et(e,`
`).split(`
`)));for(let n of An)yield*Object.values(ne(e,n));yield it(e),Jt(e)&&(yield[...e])}function*ct(t,e,n){let o=e.map($t),r=o.
map(({text:s})=>Ln(s,n));for(let s of Object.keys(r[0]))r.every(i=>i[s]?.length===t.count/e.length)&&(yield o.flatMap(({
restore:i},c)=>r[c][s].map(i).map(L)))}function Ln(t,e){let n={};for(let i of kn)Object.assign(n,ne(t,i));let r=n["| aro\
und"]?.length===1?n["| around"][0]:t;t===`|${r}|`&&r.length>1&&r.includes(" ")&&delete n["|"],n.underlined=n["|"]?.map(i=>Et(
i,"_"));let s=it(r);if(s.length>1&&(n.spaces=s),s.length===1&&(n.trimmed=[...s[0]],n.words=In(s[0],e)),!/[\t\n]/.test(r)){
n.characters=[...r];let i=n.characters.filter((a,f)=>f%2===0),c=n.characters.filter((a,f)=>f%2===1);c.every(N)&&(n.evens=
i),i.every(N)&&(n.odds=c)}return n}function In(t,e){let n=[],o=t;for(;o;){let[r]=o,s=e.find(i=>o.startsWith(i))||r;n.push(
s),o=o.slice(s.length)}return n}function ne(t,e){if(!t.includes(e))return{};let n=t.split(e),o={[e]:n},[r,...s]=n,i=[...n],
c=i.pop();return N(c)&&!i.includes(c)&&(o[`${e} after`]=i),e==="|"&&N(r)&&(s.includes(r)||(o["| before"]=s),N(c)&&(o["| \
around"]=n.slice(1,-1))),o}function Et(t,e){let n=0,o=t.length;for(;t[n]===e;)n++;for(;t[o-1]===e;)o--;return t.slice(n,
o)}var oe=2e3,Cn=[...S.empties,"0"],Pn=/^[XO.]*$/,jn="A cell is a list or an object. Send one symbol.",Bn="Pass marks, its \
symbols for X, O and empty, such as 1,2,0 or 2,1,0 or 1,-1,0.",X=t=>m("bad_board",t);function Tt({rows:t,cols:e,count:n}){
let o="XX..O".padEnd(n,".");X(`A board is ${n} cells or ${t} rows of ${e}, empty ones too: text such as ${o}, or a list.`)}
function re(t,e,n){let o=typeof e=="string"&&e.length===t.count&&Pn.test(e);if(!n&&o)return kt(e);let r=[...Fn(t,e,n)];r.
length===0&&Tt(t);let s=[...new Set(r.flatMap(c=>Xn(c,n)))];if(s.length===0){let c=[...new Set(r[0])].map(a=>JSON.stringify(
a.slice(0,30)));X(`The board has ${c.join(", ")}. ${Bn}`)}let i=s.filter(c=>vt(c)<=1);return i.length>1&&X(`The board ca\
n be read as ${i.join(" or ")}. Send one.`),kt(s.sort((c,a)=>vt(c)-vt(a))[0])}function kt(t){let e={X:0,O:0};for(let n=0;n<
t.length;n++)t[n]==="X"&&(e.X=j(e.X,n)),t[n]==="O"&&(e.O=j(e.O,n));return e}function vt(t){let{X:e,O:n}=kt(t);return Math.
abs(y(e)-y(n))}function Xn(t,e){let n=[e??{x:"x",o:"o"}];!e&&!t.includes("o")&&n.push({x:"x",o:"0"});let o=e?[e.empty]:Cn;
return n.flatMap(({x:r,o:s})=>{let i=a=>t.every((f,l)=>[r,s,a(l)].includes(f));return o.some(a=>i(()=>a))||Dn(t,r,s).some(
a=>i(f=>String(a+f)))?t.map(a=>".XO"[1+[r,s].indexOf(a)]).join(""):[]})}function Dn(t,e,n){return e==="x"&&n==="0"&&!t.every(
o=>/^[012]$/.test(o))?[1]:[e,n].some(o=>/^\d+$/.test(o))?[]:[0,1]}function Fn(t,e,n){let o=["-1",...Object.values(n??{})].
sort((i,c)=>c.length-i.length),r=e;for(let i=0;i<4&&O(r)&&r.length===1;i++)r=r[0];if(typeof r=="string"||Number.isSafeInteger(
r))return ee(t,at([r])[0],o);if(Number.isInteger(r)&&X("So long a number may have been rounded. Send the board as text."),
O(r)||Tt(t),r.length===t.count)return[at(r).map(L)];r.length!==t.rows&&Tt(t);let s=[...r];return s.every(i=>O(i)&&i.length===
t.cols)?[at(s.flatMap(i=>[...i])).map(L)]:ct(t,at(s).map(k),o)}function at(t){let e=0;return Array.from(t,n=>{let o=Mt(n)??
X(jn);return e+=typeof n=="string"||O(n)?st(o):1,e>oe&&X(`Send at most ${oe} characters.`),o})}var Gn=/^(?:game|match|episode) ?#?\d{1,9} ?:|\b(?:move|turn|ply|step) ?#?\d{1,4} ?[:.)]|\bplayer (?=[xo]\b)/g,Wn=/\b([xo]) +(?:plays|played|moves|moved|takes|took|marks|places)(?: (?:at|to|on|in))?\b/g,
Hn=/(?<![\w.])(\d{1,4})\.(?!\d)/,At=/(?<![\d.,([-])(\d), ?(\d)(?![\d.)\]-]|,\d)/g;function se(t,{grid:{rows:e,cols:n},hasSlides:o}){
let r=Vn(ce(t));return e*n<=9&&!o&&/^0*[1-9]\d+$/.test(r)?[...r].join(" "):zn(r,Math.max(e,n))?r.replace(At,"($1,$2)"):r}
function ie(t){return ce(t).replace(/^\d{1,4}\.\s+/,"")}function ce(t){return t.replace(Gn,"").replace(Wn,"$1").trim()}function Vn(t){
let[e,...n]=t.split(Hn),o=n.filter((i,c)=>c%2===0),r=n.filter((i,c)=>c%2===1).map(qn),s=o.every((i,c)=>Number(i)===c+1);
return o.length>0&&s&&r.every(Boolean)&&!e?r.join(" "):t}function qn(t){return/[^ \t\n,;](?:.*[^ \t\n,;])?/s.exec(t)?.[0]??
""}function zn(t,e){let n=[...t.matchAll(At)].flatMap(([,s,i])=>[s,i]),o=n.slice(0,6);return n.length>2&&new Set(o).size<
o.length&&Math.max(...o)<=e&&!/\d/.test(t.replace(At,""))}var ae=2e3,fe=2e5,Lt=200,Kn=["player","mark","side","turn"],Un=["index","cell","square","action","move","position","to"],
ft="Write a cell such as 4, (1,1) or b2.",Nt=/[-+]?\d{1,9}(?:\.\d{0,20})?/.source,le=`[a-np-wyz]\\d{1,2}|${Nt}`,Yn=`[([]\
\\s*(${Nt})(?:\\s*,\\s*|\\s+)(${Nt})\\s*[)\\]]`,me=new RegExp(`^(?:([xo])\\s*(?:[:=]\\s*)?)?(?:${Yn}|(${le})(?:-(${le}))\
?)`),Jn=/^(?:\s*(?:->|[,;>\u2192])\s*(?=\S)|\s+-\s+|\s+|(?=[xo([])|$)/,Qn=/^[([]\s*[([][^,;\s]+(?:\s*,\s*|\s+)[^,;\s]+\s*[)\]]\s*[)\]]$/,
Zn=/^[()[\]]*(?![()[\]])([^()[\]]*)[()[\]]*$/,D=t=>typeof t=="object"&&t!==null&&!O(t),de=t=>t==="x"||t==="o"?t.toUpperCase():
null;function U(t,e){let n=[];for(let o of typeof t=="string"?to(t,e):pe(t))n.push(o),n.length>ae&&m("too_large",`Over ${ae}\
 moves came. Send fewer.`);return n}function*pe(t){let e=D(t)||Number.isInteger(t)?[t]:t;O(e)||m("bad_parameter","Moves \
come as a list such as [4, 1, 0].");for(let[n,o]of e.entries())yield K(o)??m("bad_move",`Move ${n+1} is not one move. ${ft}`,
J)}function*to(t,e){t.length>fe&&m("too_large",`Over ${fe} characters came. Send fewer.`);let n=k(t).trim();if(/^[([{].*["']/s.
test(n))return yield*pe(eo(n));let o=se(no(n),e);for(;o;){let r=he(o),s=r&&Jn.exec(o.slice(r.text.length));s||m("bad_par\
ameter",`'${o.slice(0,30)}' is not a move. ${ft}`),yield r,o=o.slice(r.text.length+s[0].length)}}function eo(t){let e={"\
'":'"',"(":"[",")":"]",none:"null"};try{return JSON.parse(t.replace(/['()]|none/g,n=>e[n]))}catch{m("bad_parameter","Thi\
s is not a list of moves. Close each quote and bracket.")}}function no(t){let e=Zn.exec(t);return e&&!Qn.test(t)?e[1]:/^[([].*[)\]]$/s.
test(t)&&!me.test(t)?t.slice(1,-1):t}function K(t){if(D(t))return oo(t);let e=O(t)&&t.length===2?`(${t})`:String(t);if(e.
length>Lt)return null;let n=ie(k(e)),o=he(n);return o?.text===n?o:null}function oo(t){let e=Object.entries(t).filter(([,
u])=>u!=null),n=Object.fromEntries(e.map(([u,d])=>[u.toLowerCase(),d])),o=n.col??n.column,r="row"in n&&o!==void 0,s=r?null:
Un.find(u=>u in n),i=r?[n.row,o]:n[s],c=D(i)?null:K(i),a=s==="action"?void 0:n.source??n.from,f=a===void 0?c?.source:!D(
a)&&K(a);if(!c||a!==void 0&&!f)return null;let l=Kn.map(u=>de(L(String(n[u])))).find(Boolean);return{...c,source:f,base:s===
"square"?1:c.base,player:l??c.player}}function he(t){let e=me.exec(t);if(!e)return null;let[n,o,r,s,i,c]=e,a={text:n,player:de(
o)};if(r)return{...a,numbers:[r,s].map(Number)};if(!c)return{...a,...ue(i)};let[f,l]=[i,c].map(ue);return f.base!==l.base?
null:l.base?{...a,...l,source:f}:{...a,numbers:[i,c].map(Number),isHyphenated:!0}}function ue(t){if(!isNaN(t))return{numbers:[
Number(t)]};let e=t.charCodeAt(0)-97+1;return{numbers:[Number(t.slice(1)),e],base:1}}var ro=4,so=/(?<![\w.+-])([-+]?\d+(?:\.\d+)?)(?:\s*,\s*|\s+)([-+]?\d+(?:\.\d+)?)$/;function be(t){let e=typeof t=="strin\
g"?io(t):t;return O(e)&&e.length===1&&([e]=e),D(e)&&(e=Object.fromEntries(Object.entries(e).map(([n,o])=>[n,ge(o)]))),K(
ge(e))??m("bad_move",`That is not one move. ${ft}`,J)}function io(t){if(!/^\s*[[{].*["']/s.test(t))return t;try{return JSON.
parse(t.includes('"')?t:t.replaceAll("'",'"'))}catch{return t}}function ge(t){if(typeof t!="string"||t.length>Lt)return t;
let e=k(t).trim();for(let n=0;n<ro;n++)/^(\[.*\]|\(.*\))$/s.test(e)&&(e=e.slice(1,-1).trim());return e.replace(so,"($1,$\
2)")}function ut(t,e,n,o){let{position:r,fault:s,details:i}=ye(t,e,n,o);if(!s)return r;let c=n.length===1&&mt(n[0],o,t).action!==
null,a=` Every move is legal if cells count from ${o?"0, as moves":"1, as squares"}.`;m("bad_move",c||ye(t,e,n,1-o).fault?
s:s+a,i)}function ye(t,e,n,o){let r=e;for(let[s,i]of n.entries()){let{action:c,fault:a,details:f}=Y(t,r,i,o);if(a)return{
fault:`Move ${s+1}: ${a}`,details:{...f,moveNumber:s+1}};r=t.play(r,c)}return{position:r}}function Y(t,e,n,o,r=!1){let{rows:s,
cols:i,count:c}=t.grid,{index:a,source:f,action:l}=mt(n,o,t),u=(h,P)=>({fault:P,details:{problem:h,index:l===null?null:a}}),
d=h=>r?"":` ${h} ${Z(t.grid,e)}`,p=r?"That":`'${n.text}'`;if(t.ending(e))return u("game_over",`The game is over${d("at")}\
.`);if(n.player&&n.player!==e.turn)return u("out_of_turn",`${e.turn} is to move, not ${n.player}.`);if(l===null){let h=ht=>ht-
1+o,P=`${o} to ${h(c)}, (${o},${o}) to (${h(s)},${h(i)})`;return u("off_board",`${p} is not a cell. Give one from ${P} o\
r a1 to ${F[i-1]}${s}.`)}let _=f===void 0||f===t.source(e,l);return t.moves(e).includes(l)&&_?{action:l}:$(e.mover|e.last,
a)?u("not_allowed",`${co(t,a,n,o)} is taken${d("on")}.`):u("not_allowed",`${p} is not legal${d("on")}. ${t.rule}`)}function co({
grid:t,hasSlides:e},n,o,r){let s=o.base??r,[i,c]=[Math.floor(n/t.cols),n%t.cols];return o.numbers.length===1||e&&o.isHyphenated?
`${s?"Square":"Index"} ${n+s}`:o.base?`Cell ${F[c]}${i+1}`:`Row ${i+s}, column ${c+s}`}function mt(t,e,{grid:n,hasSlides:o}){
let r=o&&!t.source?ao(t,e,n):t,s=lt(r,e,n),i=r.source&&lt(r.source,e,n);return s===null||i===null?{index:s,source:i,action:null}:
{index:s,source:i,action:o&&r.source?Dt(n,i,s):s}}function ao(t,e,n){let o=(c,a)=>({...t,source:{numbers:[c]},numbers:[a]});
if(t.isHyphenated)return o(...t.numbers);let[r]=t.numbers,s=W(n,r);return!e&&!t.base&&t.numbers.length===1&&Number.isInteger(
s)&&s<n.count&&s!==g(n,r)?o(s,g(n,r)):t}function lt(t,e,{rows:n,cols:o}){let r=t.numbers.map(a=>a-(t.base??e)),s=(a,f)=>Number.
isInteger(a)&&a>=0&&a<f;if(r.length===1)return s(r[0],n*o)?r[0]:null;let[i,c]=r;return s(i,n)&&s(c,o)?i*o+c:null}var fo=["first","turn","marks","game","level","seed","order","moves","squares","play","play_square"],lo=["first","game",
"squares"],It=["X","O"],Oe=S.dial.at(-1)[0],C=t=>t==null,w=t=>C(t)||t==="";function xe(t){let e=typeof t=="object"?"":z(
String(t));return/^\d{1,16}(\.0)?$/.test(e)?Number(e):NaN}function Rt(t,e,n){let o=n??{};$e(t,o),Se(o,fo);let r=po(o.seed);
Me(t,o.game);let s=dt(It,"first",o.first),i=dt(It,"turn",o.turn),c=w(o.marks)?null:Qt(o.marks),a=mo(t,o.level),f=w(o.order)?
null:ho(o.order,t);[e,o.moves,o.squares,o.play,o.play_square].every(C)&&m("bad_board","board or moves is required.");let l=C(
e)?{X:0,O:0}:re(t.grid,e,c),{moves:u,base:d}=pt(o,t),p=_e(t,l,s,i,f,u[0]?.player),_=ut(t,p,u,d),h=uo(t,_,o);return h===null?
{position:_,level:a,seed:r}:{position:t.play(_,h),level:a,seed:r,played:{before:_,action:h}}}function we(t,e,n){let o=n??
{};$e(t,o),Se(o,lo),Me(t,o.game);let{squares:r}=o;C(e)&&(C(r)||typeof r=="boolean")&&m("bad_parameter","Pass the game's \
moves, such as [4, 1, 0].");let s=dt(It,"first",o.first),{moves:i,base:c}=pt({moves:e,squares:r},t);return{start:_e(t,{X:0,
O:0},s,null,null,i[0]?.player),moves:i,base:c}}function uo(t,e,{play:n,play_square:o}){if(C(n)&&C(o))return null;!w(n)&&
!w(o)&&m("bad_parameter","Send either play, from 0, or play_square, from 1.");let r=w(o)?0:1,{action:s,fault:i,details:c}=Y(
t,e,be(r?o:n),r,!0);return i?m("bad_move",i,c):s}function pt({moves:t,squares:e},n){return typeof e=="boolean"?{moves:U(
t??[],n),base:Number(e)}:w(e)?{moves:U(t??[],n),base:0}:(w(t)||m("bad_parameter","Send either moves, from 0, or squares,\
 from 1."),{moves:U(e,n),base:1})}function _e(t,e,n,o,r,s){try{return t.position(e,n,n||o?o:s,r)}catch(i){if(i.code!=="i\
mpossible_board")throw i;return t.position(e,n,o,r)}}function $e(t,e){if(typeof e=="object")return;let n=String(e).trim().
toLowerCase(),o=t.levels.find(s=>s===n),r=o?`{ level: "${o}" }`:`{ turn: "${n==="x"?"X":"O"}" }`;m("bad_parameter",`The \
second argument is an object of options. Pass one such as ${r}.`)}function Se(t,e){let n=o=>e.includes(o)||o.startsWith(
"_");Object.keys(t).every(n)||m("bad_parameter",`Options come as an object, and the valid names are ${e.join(", ")}.`)}function mo(t,e){
if(w(e))return"perfect";let n=xe(e);return n<=Oe?n:dt(t.levels,"level",e,`, or a whole number from 0 to ${Oe}`)}function po(t){
if(w(t))return null;let e=xe(t);return Number.isSafeInteger(e)||m("bad_parameter",`seed must be a whole number from 0 to\
 ${Number.MAX_SAFE_INTEGER}.`),e}function ho(t,e){try{let n=U(t,e).map(o=>o.source?null:lt(o,0,e.grid));if(!n.includes(null))
return n.length>0?n:null}catch(n){if(n.code==="too_large")throw n}m("bad_parameter",`order must list cells from 0 to ${e.
grid.count-1}, such as 4,0,8.`)}function Me(t,e){if(w(e))return;let n=rt(e);if(n===t.name)return;m(n?"no_table":"bad_par\
ameter",`This engine has only ${t.name}. Ask the service for others.`)}function dt(t,e,n,o=""){if(w(n))return null;let r=typeof n==
"string"?z(n).toLowerCase():null,s=t.find(i=>i.toLowerCase()===r);return s||m("bad_parameter",`${e} must be one of ${t.join(
", ")}${o}.`),s}var Ct=3;function Te(t,{start:e,moves:n,base:o}){let r=t.ending(ut(t,e,n,o)),s=e,i=n.map(c=>{let a=s,{action:f}=Y(t,a,c,
o);return s=t.play(a,f),Pt(t,a,f)});return r?{moves:i,status:r.winner?"won":"drawn",winner:r.winner}:{moves:i,status:"pl\
aying",winner:null}}function Pt(t,e,n){let o=v(t,e),r=b(o,u=>u.score),s=r[0].score,{score:i}=o.find(u=>u.action===n),c=u=>R(
u)!==R(s),a=Oo(t.grid,T(r)),f=i===s?"best":"safe",{explanation:l}=nt(t,e,n,i<0);return c(i)?(f="mistake",l=`${bo(t,e,n,s,
i)}; play ${a} instead.`):s<0?l=`The game was already lost${f==="best"?"":`, though ${a} holds out longer`}. ${l}`:f==="\
safe"&&(l=`${l.slice(0,-1)}, but ${a} wins sooner.`),{player:e.turn,index:g(t.grid,n),grade:f,best_moves:T(r),explanation:l,
outcome_before:R(s),outcome_after:R(i),chance:o.some(u=>c(u.score)),kind:f==="mistake"?go(t,e,t.play(e,n)):null,...t.moveKeys(
e,n)}}function go(t,e,n){return t.scoreOf(e)===E-1?"missed_win":t.scoreOf(n)===E-1?"missed_block":Ee(t,e)?"missed_fork":
Ee(t,n)?"allowed_fork":"other"}function Ee(t,e){return!t.lineWins||t.scoreOf(e)!==E-Ct?!1:b(v(t,e),o=>o.score).some(({action:o})=>t.
threats(M(t.play(e,o))).size>1)}function bo(t,e,n,o,r){if(t.ending(t.play(e,n))?.winner)return"Makes a line and loses";let s=yo(
t,e,n,o,r);return o>0&&r<0?`${s}, and loses`:s}function yo(t,e,n,o,r){let s=t.play(e,n),i=s.turn;if(!t.lineWins)return o>
0?"Misses a forced win":`Lets ${i} force a win`;let c=ve(t,e);if(c)return`Misses the win on the ${c.line.name}`;let a=ve(
t,s);if(a)return`${a.cell===t.source(e,n)?"Opens":"Fails to block"} ${i}'s ${a.line.name}`;let f=o>0?I(o):I(r)-1,l=`${(f+
1)/2} moves`;if(!t.fillsBoard)return o>0?`Misses a win in ${l}`:`Lets ${i} force a win in ${l}`;if(o>0)return f===Ct?"Mi\
sses a fork that wins":`Misses a fork and a win in ${l}`;if(f>Ct)return`Lets ${i} force a fork and win in ${l}`;let u=T(
b(v(t,s),d=>d.score));return`Lets ${i} fork at ${q(u)}`}function ve(t,e){let n=t.threats(e),o=Math.min(...n.keys());return n.
size>0?{cell:o,line:n.get(o)}:null}function Oo(t,e){return W(t,e[0])===null?q(e):wt(e.map(n=>`${W(t,n)+1}-${g(t,n)+1}`))}function ke(t,e){let n=Wt(t,e);n.scoreOf=Vt(n.grid,e.table);function o(c,a){let f=Rt(n,c,a),{played:l}=f,u=Kt(n,f);return l?
{...u,played:Pt(n,l.before,l.action)}:u}function r(c,a){let f=Rt(n,c,a);return n.ending(f.position)?null:et(n,f)}function s(c,a){
return Te(n,we(n,c,a))}function i(c,a,f){let l=c.game||n.name,u=Yt(l),d={rows:a??u.rows,cols:f??u.cols},p={grid:{...d,count:d.
rows*d.cols},hasSlides:Ut(rt(l))},{moves:_,base:h}=pt(c,p);return _.map(P=>{let{index:ht,action:Le}=mt(P,h,p);return{index:ht,
action:Le,player:P.player}})}return{analyze:o,bestMove:r,readMoves:i,review:s,rule:n.rule}}var Ae={...Ht,drawPlies(t){return Q(this.grid,t).length}};var Ne={name:"3x3",rule:"3 in a row wins.",lineWins:!0,fillsBoard:!0,hasSlides:!1,slides:[],levels:["perfect","ruthless",
"hard","medium","easy","random","danbot"],grid:{rows:3,cols:3,lines:[{cells:7,name:"top row"},{cells:56,name:"middle row"},
{cells:448,name:"bottom row"},{cells:73,name:"left column"},{cells:146,name:"middle column"},{cells:292,name:"right colu\
mn"},{cells:273,name:"diagonal from the top left"},{cells:84,name:"diagonal from the top right"}],symmetries:[[0,1,2,3,4,
5,6,7,8],[2,1,0,5,4,3,8,7,6],[6,7,8,3,4,5,0,1,2],[8,7,6,5,4,3,2,1,0],[0,3,6,1,4,7,2,5,8],[6,3,0,7,4,1,8,5,2],[2,5,8,1,4,
7,0,3,6],[8,5,2,7,4,1,6,3,0]],places:["corner","edge","corner","edge","center","edge","corner","edge","corner"]},table:{
omitsPlainScores:!0,gapsByScore:[[-27,[1978]],[26,[7,4,6,16,12,18,6,18,534,126,474]]]}};var{analyze:wo,bestMove:_o,readMoves:$o,review:So,rule:Mo}=ke(Ae,Ne);
